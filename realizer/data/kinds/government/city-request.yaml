version: 2
noun: request
class: record
words: 311 request | city service request | complaint
signs: category + address + department | address + days open
subject: "request {@id}"
frames:
  category | type | issue | complaint type: "concerns {nouns}"
  address | location: "is for {name}"
  reported | reported on | opened | date: "was made on {date}"
  reported by: "was made by {name}"
  department | agency: "is assigned to {name}"
  ward: "is in ward {code}"
  days open: "has spent {number} days in the queue"
  closed | closed on: "was closed on {date}"
  notes | note | comments | remarks: "has the note {quote}"
