version: 2
noun: expense
class: record
words: expense | expense report | expense claim | reimbursement
signs: employee + amount + category | amount + receipt | amount + reimbursable | amount + reimbursed | amount + category + approved by | employee + airfare | airfare + lodging | amount + within policy | amount + cost center + item
subject: "expense {@id} | {@employee}'s expense"
headline:
  - "{@employee} spent {@amount:amount} on {@category:outlay} expenses[ at {@merchant}][ on {@date:date}]"
  - "{@employee} spent {@amount:amount}[ on {@category:term}][ at {@merchant}][ on {@date:date}]"
frames:
  employee | submitted by | claimant | name: "was submitted by {name}"
  trip: "is for the {name} trip"
  item: "is for {nouns}"
  airfare | flights:
    type: money
    say: "includes {amount} for airfare"
  lodging | accommodation:
    type: money
    say: "includes {amount} for lodging"
  meals:
    type: money
    say: "includes {amount} for meals"
  within policy | policy compliant: "is within policy"
  amount | total | cost: "comes to {amount}"
  category | type: "is for {term}"
  merchant | vendor | payee: "was incurred at {name}"
  date | transaction date: "was incurred on {date}"
  purpose | description | business purpose: "was for {nouns} | is described as {quote}"
  project: "is charged to {name}"
  cost center: "is charged to cost center {code}"
  department: "is charged to the {name} department"
  payment method | paid with: "was paid by {term}"
  receipt | receipt attached: "has a receipt"
  billable: "is billable"
  reimbursable: "is reimbursable"
  submitted | submitted date: "was submitted on {date}"
  approved by | approver: "was approved by {name}"
  approved: "has been approved"
  reimbursed | reimbursed date: "was reimbursed on {date} | has been reimbursed"
  account: "is on the {name} account"
  paid by: "was paid by {name}"
  client: "relates to the client {name}"
  notes | note | comments | remarks: "has the note {quote}"
  miles: "covers {number} miles | covers {measure}"
  due date: "is due on {date}"
  frequency: "recurs {term}"
  id: "(ID {code})"
