version: 2
noun: matter
class: record
words: legal matter
signs: client + practice area + lead attorney | client + retainer + unbilled hours
subject: "the {@client} matter | matter {@id}"
frames:
  client: "is for {name}"
  practice area: "concerns {term}"
  lead attorney: "is handled by {name}"
  opened: "was opened on {date}"
  unbilled hours: "has {number} unbilled hours"
  retainer: "has a retainer of {amount}"
