version: 2
noun: warranty
class: record
words: warranty | warranty registration
signs: product + warranty end | product + coverage + purchase date | extended + purchase date
subject: "the warranty on the {@product} | warranty {@id}"
frames:
  product | item | appliance: "covers the {name}"
  serial number | serial:
    type: code
    say: "is for serial number {code}"
  owner | customer: "is held by {name}"
  provider | manufacturer: "is provided by {name}"
  retailer | store: "was sold by {name}"
  purchase date | purchased | start date: "began on {date}"
  term | length | warranty length | months: "lasts {measure} | lasts {number} months"
  warranty end | expires | expiry date | end date | expiration date: "expires on {date}"
  coverage | covers: "runs for {measure} | covers {term}"
  extended | extended warranty: "is an extended warranty"
  registered: "is registered"
  transferable: "is transferable"
  claims | claims made: "has had {number} claims"
  receipt saved: "has a receipt on file"
  notes | note | comments | remarks: "has the note {quote}"
