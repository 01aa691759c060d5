version: 2
noun: river
class: place
words: river | river body of water | stream | creek
signs: length + mouth | source + mouth | basin area | length + discharge | tributaries | mouth | source + length + country
subject: "{@name}"
frames:
  length: "{measure} {kind} | is {measure} long"
  country | countries: "{kind} in {value} | flows through {value}"
  region | state | continent: "{kind} in {value} | is in {value}"
  source | headwaters | origin: "rises in {value}"
  cities | major cities: "passes through {value}"
  mouth | outflow | flows into | empties into: "flows into {river}"
  basin area | drainage area | basin size | drainage basin | catchment area | watershed area: "drains {measure}"
  discharge | flow rate | flow: "has a discharge of {amount}"
  average discharge | average flow: "has an average discharge of {amount}"
  max depth: "has a maximum depth of {amount}"
  tributaries: "has {number} tributaries | is fed by {river}"
  dams: "has {number} dams"
  navigable: "is navigable"
