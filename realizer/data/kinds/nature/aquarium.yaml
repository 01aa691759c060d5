version: 2
noun: aquarium
class: record
words: aquarium | fish tank | tank
signs: nitrate + ammonia | tank + ph | last water change | nitrate + nitrite + ph
subject: "tank {@tank:numeral} | {@tank} | {@name} | tank {@id}"
frames:
  tank | tank name: "is called {name}"
  volume | size | capacity | tank size: "{measure} {kind} | holds {amount}"
  type | water type: "{term} {kind} | holds {term}"
  fish | species | inhabitants | stock: "houses {number} fish | houses {term}"
  date | tested | test date: "was tested on {date}"
  temperature | water temperature: "has a temperature of {amount}"
  ph: "has a pH of {amount}"
  ammonia: "has an ammonia level of {amount}"
  nitrite: "has a nitrite level of {amount}"
  nitrate: "has a nitrate level of {amount}"
  salinity: "has a salinity of {amount}"
  last water change: "last had a water change on {date}"
  water change | water changed: "had a {share} water change | had a water change"
  planted: "is planted"
  filter: "uses a {term} filter"
  heater: "has a heater"
  notes | note | comments | remarks: "has the note {quote}"
