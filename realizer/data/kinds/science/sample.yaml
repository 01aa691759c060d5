version: 2
noun: sample
class: record
words: sample | specimen | lab sample
signs: collected by + collection date | type + storage temperature | concentration + volume | freezer | storage temperature | collected by + site | organism + concentration
subject: "sample {@id} | {@name}"
frames:
  id | code | reference: "(ID {code})"
  type | material | specimen type | matrix: "{term} {kind} | consists of {term}"
  organism | species: "comes from {name}"
  collected by | collector: "was collected by {name}"
  site | location | collection site | source: "was collected at {value}"
  collection date | collected | date | sampled: "was collected on {date}"
  depth: "was collected at a depth of {amount}"
  volume: "has a volume of {amount}"
  mass | weight: "weighs {measure}"
  concentration: "has a concentration of {amount}"
  purity: "has a purity of {amount}"
  ph: "has a pH of {amount}"
  storage | storage location: "is stored in {name}"
  freezer: "is stored in freezer {code}"
  storage temperature: "is stored at {measure}"
  method | analysis: "was analyzed by {name}"
  analyst | technician: "was analyzed by {name}"
  contaminated: "is contaminated"
