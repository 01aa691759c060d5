version: 2
noun: request
class: record
words: 311 request | city service request
signs: category + address + department | address + days open | category + address + ward | reported via + ward | address + fault + reported via | address + reported + depth | reported by + filled on | fault + days open + reported via | notice posted + taxed
subject: "request {@id} | the request"
frames:
  category | type | issue | complaint type | request type: "concerns {nouns}"
  address | location | street | road | where: "is for {name}"
  reported via: "was made by {term}"
  reported | reported on | opened | date: "was made on {date}"
  reported by: "was made by {name}"
  department | agency: "is assigned to {name}"
  ward: "is in ward {numeral} | is in the {name} ward"
  days to close: "took {number} days to close | took {measure} to close"
  days open: "has spent {number} days in the queue"
  closed | closed on: "was closed on {date}"
  fault: "concerns the fault {quote}"
  near | nearest landmark: "is for a spot near {value}"
  depth: "gives a depth of {amount}"
  width: "gives a width of {amount}"
  damage claim: "comes with a damage claim"
  filled on | repaired on | fixed on: "led to a repair on {date}"
  vehicle: "concerns a {name}"
  taxed: "shows the vehicle as taxed"
  notice posted: "led to a notice on {date}"
  removed: "led to a removal on {date}"
  notes | note | comments | remarks: "has the note {quote}"
