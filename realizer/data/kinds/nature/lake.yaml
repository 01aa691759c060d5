version: 2
noun: lake
class: place
words: lake | lake body of water | pond
signs: max depth + area | max depth + shoreline | max depth + volume | max depth + elevation | inflow + outflow | shoreline | max depth + fish | area + average depth | acres + fish
subject: "{@name}"
frames:
  type | water type: "{term} {kind} | is {adjective}"
  freshwater: "freshwater {kind} | is a freshwater lake"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  max depth | deepest point: "has a maximum depth of {amount}"
  average depth | mean depth: "has an average depth of {amount}"
  volume: "holds {measure} of water"
  shoreline | shore length | shoreline length: "has {measure} of shoreline"
  elevation | altitude | surface elevation: "lies at an elevation of {amount}"
  islands: "has {number} islands"
  inflow: "is fed by {value}"
  outflow: "drains into {value}"
  fish | fish species: "has {number} species of fish | is home to {term}"
  swimming | swimming allowed: "allows swimming"
  boating | boating allowed: "allows boating"
