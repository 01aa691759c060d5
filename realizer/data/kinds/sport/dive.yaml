version: 2
noun: dive
class: record
words: dive | dive log | scuba dive
signs: max depth + bottom time | diver + max depth | max depth + visibility | buddy + max depth
subject: "{@diver}'s dive | dive {@id} | the dive"
headline:
  - "{@diver} dived at {@location:value}[ with {@buddy}][ on {@date:date}]"
frames:
  diver: "was made by {name}"
  location | site | dive site: "took place at {value}"
  date | day | datetime | timestamp | when: "took place on {date}"
  buddy | dive buddy: "was made with {name}"
  max depth | depth: "reached a depth of {amount}"
  bottom time | duration | dive time: "lasted {measure} | lasted {number} minutes"
  water temperature | temperature: "took place at a water temperature of {amount}"
  visibility: "had visibility of {amount}"
  gas | gas mix: "used {term}"
  nitrox: "used nitrox"
  start pressure | air in: "began with {amount}"
  end pressure | air out: "ended with {amount}"
  sightings | marine life | species seen | wildlife | seen: "included sightings of {nouns}"
  id | dive number | no: "(dive {code})"
  drysuit: "was made in a drysuit"
  entry: "had a {term} entry"
  night dive: "was a night dive"
  safety stop: "included a safety stop"
  notes | note | comments | remarks: "has the note {quote}"
