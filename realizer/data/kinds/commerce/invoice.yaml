version: 2
noun: invoice
class: record
words: invoice | bill
signs: issue date + due date + amount | client + amount + due date | vendor + amount + due date | payment terms + amount | subtotal + tax + due date | vendor + amount + po number | client + amount + paid | days overdue + amount | client + amount due + due date | client + amount + next issue date | hours billed + amount | reminders sent + days overdue | client + amount + issue date + payment terms
subject: "invoice {@id} | the invoice to {@client} | the invoice from {@vendor} | {@patient}'s invoice"
frames:
  client | customer | bill to | billed to | recipient | to: "was issued to {name}"
  vendor | supplier | issuer | provider | issued by | from | freelancer | seller | billed by | biller | contractor: "was issued by {name}"
  issue date | date | issued | issued date | date issued | created date: "was issued on {date}"
  description | service | for: "covers {term}"
  line items | items: "lists {number} items | lists {nouns}"
  billing period | period | service period: "covers {name}"
  hours billed | hours | billable hours: "covers {number} hours | covers {measure}"
  project: "is for the {name} project"
  subtotal | net amount | net: "has a subtotal of {amount}"
  tax | tax amount | vat: "carries {amount} in tax"
  tax rate | vat rate: "has a tax rate of {amount}"
  discount: "includes a discount of {amount}"
  amount | total | total invoice | total bill | grand total | gross amount | gross: "comes to {amount}"
  amount paid | paid amount:
    type: money
    say: "shows {amount} already paid"
  amount due | balance due | balance | outstanding | total payment due | total due | amount owed | amount outstanding:
    type: money
    say: "has an outstanding balance of {amount}"
  due date | due | payment due | payment due date: "is due on {date}"
  term | semester: "is for the {name} term"
  payment terms | terms: "has payment terms of {name}"
  paid | paid date | payment date: "was paid on {date} | has been paid | shows {amount} already paid"
  payment method: "lists {term} as the payment method"
  days overdue | overdue | days past due | days late: "is {number} days overdue | is overdue"
  reminders sent | reminders: "has had {number} reminders"
  disputed | in dispute: "is disputed"
  recurring: "is recurring"
  next issue date | next invoice date: "is next issued on {date}"
  approved by: "was approved by {name}"
  late fee: "carries a late fee of {amount}"
  po number | purchase order | po reference | po: "refers to purchase order {code}"
  rate: "has a rate of {amount}"
  hourly rate: "charges {amount} an hour"
  tuition fee | tuition: "includes {amount} for tuition"
  bill number: {type: code, say: "has the number {code}"}
  approved: "has been approved"
  sent | sent date: "was sent on {date} | has been sent"
  shipping | shipping cost | freight: {type: money, say: "includes {amount} for shipping"}
  notes | note | comments | remarks: "has the note {quote}"
  patient | student | tenant | member: "is in the name of {name}"
  insurance paid: {type: money, say: "shows {amount} paid by insurance"}
  category: "is in the {term} category"
