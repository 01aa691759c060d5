version: 2
noun: quote
class: record
words: quote | quotation | estimate
signs: client + valid until + amount | accepted + amount + client
subject: "quote {@id} | the quote for {@client}"
frames:
  client | customer: "was prepared for {name}"
  job | project | work | service | scope: "covers {term}"
  amount | total | price | quoted price: "comes to {amount}"
  labor | labor cost: "includes {amount} for labor"
  materials | materials cost: "includes {amount} for materials"
  sent | sent on | date | issued: "was sent on {date}"
  prepared by | estimator: "was prepared by {name}"
  valid until | expires: "is valid until {date}"
  accepted: "has been accepted"
  notes | note | comments | remarks: "has the note {quote}"
