version: 2
noun: building
class: place
words: building | tower | skyscraper | apartment complex
signs: floors + height | floors + architect | floors + units | floors + elevators | floors + occupancy rate | floors + year built + owner | floors + floor area + parking spaces | floors + amenities | units + occupancy rate
subject: "{@name} | {@address}"
frames:
  floors | stories | storeys: "{count}-story {kind} | has {number} floors"
  type: "is {noun}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  use | usage | primary use | function: "is in {term} use"
  height: "is {measure} tall | has a height of {amount}"
  units | apartments: "has {number} units"
  floor area | area | gross floor area: "has {measure} of floor space | has a floor area of {amount}"
  elevators | lifts: "has {number} elevators"
  parking spaces | parking: "has {number} parking spaces | has parking"
  amenities: "has {nouns}"
  architect | designed by: "was designed by {name}"
  style | architectural style: "is in the {name} style"
  year built | built: "was built in {year}"
  completed | year completed | completion year: "was completed in {year}"
  renovated | year renovated: "was renovated in {year}"
  developer: "was developed by {name}"
  owner: "is owned by {name}"
  occupancy rate | occupancy: "has an occupancy rate of {amount}"
  certification | leed: "has {name} certification"
  doorman: "has a doorman"
  concierge: "has a concierge"
  property manager | managed by: "is managed by {name}"
