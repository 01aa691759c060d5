version: 2
noun: delivery
class: record
words: delivery | local delivery
signs: customer + delivery date + driver
subject: "the delivery to {@customer} | delivery {@id}"
dated by: delivery date
frames:
  customer | recipient: "goes to {name}"
  product | item | items: "is of {term}"
  quantity: "comes to {amount}"
  address: "goes to {name}"
  delivery date | date: "is scheduled for {date}"
  time window | window: "is set for {code}"
  driver | courier: "is handled by {name}"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  delivered: "has been made"
  signed by: "was signed for by {name}"
  notes | note | comments | remarks: "has the note {quote}"
