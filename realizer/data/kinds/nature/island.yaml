version: 2
noun: island
class: place
words: island | isle
signs: archipelago | coastline + highest point | area + ferry | inhabited + area | coastline + population | inhabited | main town | reached by + residents
subject: "{@name}"
frames:
  type: "{term} {kind} | is {adjective}"
  archipelago | island group: "{kind} in the {name} | is part of the {name}"
  sea | ocean | body of water: "{kind} in the {name} | lies in the {name}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  population: "has a population of {number}"
  inhabited: "is inhabited"
  coastline | coastline length: "has {measure} of coastline"
  highest point | max elevation: "rises to {measure} | 's highest point is {value}"
  main town | largest town | main settlement: "'s main town is {name}"
  ferry | ferry service: "has a ferry service"
  airport: "has an airport"
  residents | inhabitants: "has {number} residents"
  reached by: "is reached by {term}"
  car free: "is car-free"
