version: 2
noun: mountain
class: place
words: mountain | peak | summit
signs: elevation + range | prominence | first ascent | normal route | elevation + best season | elevation + first climbers
subject: "{@name}"
frames:
  elevation | height | altitude: "{measure} {kind} | rises to {measure} | has an elevation of {amount}"
  range | mountain range: "{kind} in the {name} | is in the {name}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  prominence: "has a prominence of {amount}"
  isolation: "has an isolation of {amount}"
  rock type | rock: "is made of {term}"
  first ascent | first climbed | first ascent year: "was first climbed on {date}[ by {@first climbers}]"
  first climbers | first ascent by | first climbed by: "was first climbed by {name}"
  normal route | easiest route: "is climbed by way of the {name}"
  route: "is climbed by way of the {name}"
  difficulty: "is rated {term}"
  best season | climbing season: "is best climbed in {term}"
  glaciers | glaciated: "has {number} glaciers | has glaciers"
  permit required: "requires a permit"
