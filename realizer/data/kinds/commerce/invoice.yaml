version: 2
noun: invoice
class: record
words: invoice | bill
signs: issue date + due date + amount | client + amount + due date | vendor + amount + due date | payment terms + amount | subtotal + tax + due date | vendor + amount + po number | client + amount + paid | days overdue + amount | client + amount due + due date
subject: "invoice {@id} | the invoice to {@client} | the invoice from {@vendor}"
frames:
  client | customer | bill to | billed to | recipient: "was issued to {name}"
  vendor | supplier | issuer | provider | issued by | from: "was issued by {name}"
  issue date | date | issued | issued date | date issued | created date: "was issued on {date}"
  description | service | for: "covers {term}"
  line items | items: "lists {number} items | lists {nouns}"
  billing period | period: "covers {name}"
  subtotal | net amount: "has a subtotal of {amount}"
  tax | tax amount | vat: "carries {amount} in tax"
  tax rate | vat rate: "has a tax rate of {amount}"
  discount: "includes a discount of {amount}"
  amount | total | grand total | gross amount: "comes to {amount}"
  amount paid | paid amount: "has payments of {amount}"
  amount due | balance due | balance | outstanding | total payment due: "has {amount} outstanding"
  due date | due | payment due | payment due date: "is due on {date}"
  payment terms | terms: "has payment terms of {name}"
  paid | paid date | payment date: "was paid on {date} | has been paid"
  payment method: "is payable by {term}"
  days overdue | overdue: "is {number} days overdue | is overdue"
  late fee: "carries a late fee of {amount}"
  po number | purchase order: "refers to purchase order {code}"
