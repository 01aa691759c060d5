version: 2
noun: collection
class: record
words: waste collection | recycling pickup | trash pickup
signs: material + contaminated | route + material + weight | bin type + collection day | address + missed + bin type | waste + carrier + hazardous
subject: "the collection on route {@route} | the collection at {@address} | the collection"
frames:
  route: "covered route {code}"
  date | collection date | pickup date: "took place on {date}"
  address: "was at {name}"
  material | waste type | stream: "picked up {@weight:measure} of {term} | picked up {term}"
  weight: "weighed {amount}"
  bins: "emptied {number} bins"
  truck: "used truck {code}"
  driver: "was made by {name}"
  contaminated: "was contaminated"
  missed: "was missed"
  waste: "covers {term}"
  producer: "is from {name}"
  carrier: "is handled by {name}"
  litres | liters: "comes to {measure} | comes to {number} liters"
  hazardous: "involves hazardous waste"
  recollect by: "is due to be repeated by {date}"
  reason: "has the reason {quote}"
  notes | note | comments | remarks: "has the note {quote}"
  bin type | bin: "is for {term}"
  collection day: "falls on {name}"
  crew: "is assigned to crew {code}"
