version: 2
noun: asset
class: product
words: asset | fixed asset | it asset
signs: assigned to + purchase date | serial number + assigned to | purchase cost + useful life | book value + purchase cost | serial number + purchase date | purchase date + warranty expiry | depreciation method | useful life | book value + purchase date
subject: "{@name} | asset {@id}"
frames:
  id | tag: "(asset {code})"
  type | device type: "is {noun}"
  category: "is in the {term} category"
  manufacturer | brand | make: "{kind} made by {name} | was made by {name}"
  model: "(model {code})"
  assigned to | user | custodian | holder: "is assigned to {name}"
  department: "belongs to the {name} department"
  location | site | office: "is kept at {name}"
  purchase date | purchased | acquired | acquisition date: "was bought on {date}"
  purchase cost | purchase price | cost | acquisition cost: "was bought for {amount}"
  vendor | supplier: "was bought from {name}"
  condition: "is in {shape} condition | 's condition is {quote}"
  useful life: "has a useful life of {amount}"
  book value | net book value: "has a book value of {amount}"
  current value | value: "is worth {amount}"
  depreciation method: "is depreciated by the {term} method"
  warranty expiry | warranty end | warranty expires | warranty until: "is under warranty until {date}"
  serial number | serial: "has the serial number {code}"
  encrypted: "is encrypted"
