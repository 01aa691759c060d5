version: 2
noun: artwork
class: work
words: artwork | painting | sculpture | visual artwork | art piece
signs: artist + medium | artist + museum | artist + dimensions | accession number + artist | artist + style + year | medium + year + dimensions | artist + style + price | artist + framed | artist + sale price | artist + material + year | artist + on display
subject: "{@name}"
frames:
  type | artform | classification | object type: "is {noun}"
  year | date | created | date created | year created: "{year} {kind} | was created on {date} | dates from {name}"
  artist | painter | sculptor: "{kind} by {name} | was created by {name}"
  creator: "{kind} by {name} | was created by {name}"
  medium | art medium | technique: "is done in {term}"
  material: "is made of {term}"
  style | movement | art movement: "is in the {term} style"
  period: "dates from the {name} period"
  subject | depicts: "depicts {term}"
  dimensions | size: "measures {name}"
  height: "is {measure} high and {@width:measure} wide | is {measure} high"
  width: "is {measure} wide"
  museum | gallery | current location | held by: "is held at {value}"
  collection | location: "is held at {value}"
  acquired | acquisition date | acquisition year: "was acquired on {date}"
  on display | on view: "is on display"
  signed: "is signed"
  framed: "is framed"
  for sale: "is for sale"
  edition size: "comes in an edition of {number}"
  price | asking price | list price: "is priced at {amount}"
  estimated value | value | valuation: "is valued at {amount}"
  sale price | sold for | hammer price: "sold for {amount}"
  accession number | inventory number: "(accession number {code})"
  sold: "has been sold"
  edition: "is numbered {code}"
