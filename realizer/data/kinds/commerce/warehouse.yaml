version: 2
noun: warehouse
class: place
words: warehouse | distribution center | depot | fulfillment center
signs: loading docks | pallet capacity | cold storage + floor area | utilization + floor area
subject: "{@name} | warehouse {@id}"
frames:
  floor area | area | size | square footage: "{measure} {kind} | covers {measure} | has a floor area of {amount}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  operator | operated by: "is operated by {name}"
  manager: "is managed by {name}"
  loading docks | dock doors | docks | loading bays: "has {number} loading docks"
  staff | employees | workers: "has {number} employees"
  cold storage | refrigerated: "has cold storage"
  ceiling height | clear height: "has a ceiling height of {amount}"
  pallet capacity | pallet positions | capacity pallets: "can hold {number} pallets"
  capacity: "has a capacity of {amount}"
  utilization | occupancy: "is {amount} full"
  skus: "stocks {number} SKUs"
  orders per day | daily orders: "handles {number} orders a day"
  opened | year opened: "opened on {date}"
  rent per sqft | rent per square foot | rent per sq ft: "rents for {amount} per square foot"
  sprinklered | sprinklers: "has sprinklers"
  id: "(ID {code})"
