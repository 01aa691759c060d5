version: 2
noun: request
class: record
words: 311 request | city service request | complaint
signs: category + address + department | address + days open | category + address + ward | reported via + ward
subject: "request {@id} | the request"
frames:
  category | type | issue | complaint type | request type: "concerns {nouns}"
  address | location | street: "is for {name}"
  reported via: "was made by {term}"
  reported | reported on | opened | date: "was made on {date}"
  reported by: "was made by {name}"
  department | agency: "is assigned to {name}"
  ward: "is in ward {numeral} | is in the {name} ward"
  days to close: "took {number} days to close | took {measure} to close"
  days open: "has spent {number} days in the queue"
  closed | closed on: "was closed on {date}"
  notes | note | comments | remarks: "has the note {quote}"
