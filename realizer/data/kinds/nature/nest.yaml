version: 2
noun: nest
class: record
words: nest | nest box | nest record
signs: eggs + fledged | chicks + fledged | eggs + hatchlings | box + species + eggs
subject: "the {@species:term} nest in box {@box:code} | the {@species:term} nest | the nest in box {@box:code}"
frames:
  species | occupant: "belongs to the {term}"
  box | box number:
    type: code
    say: "is in box {code}"
  location | site | beach: "is at {value}"
  laid | laid on | first egg: "dates from {date}"
  date: "was checked on {date}"
  eggs | clutch size: "held {number} eggs"
  chicks: "held {number} chicks"
  hatchlings | hatched: "produced {number} hatchlings | hatched on {date}"
  fledged: "produced {number} fledglings | fledged on {date}"
  relocated: "was relocated"
  predated: "was raided by a predator"
  notes | note | comments | remarks: "has the note {quote}"
