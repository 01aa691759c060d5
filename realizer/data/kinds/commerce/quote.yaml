version: 2
noun: quote
class: record
words: quote | quotation | estimate | proposal
signs: client + valid until + amount | accepted + amount + client | prepared by + client + times viewed | client + prepared by + amount
subject: "quote {@id} | {@name} | the quote for {@client}"
frames:
  client | customer | prepared for: "was prepared for {name}"
  job | project | work | service | scope: "covers {term}"
  amount | total | price | quoted price | estimate | fee | quoted amount: "comes to {amount}"
  times viewed | views: "has been viewed {number} times"
  labor | labor cost: "includes {amount} for labor"
  materials | materials cost: "includes {amount} for materials"
  sent | sent on | date | issued: "was sent on {date}"
  prepared by | estimator: "was prepared by {name}"
  valid until | expires: "is valid until {date}"
  accepted: "has been accepted"
  notes | note | comments | remarks: "has the note {quote}"
