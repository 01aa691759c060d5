version: 2
noun: payment
class: record
words: payment | payout | installment | check payment | cheque | standing order | direct debit | payment link
signs: payer + amount + method | invoice + amount + method | amount + method + gateway | amount + card last4 + customer | failure reason + amount | amount + method + date + customer | payee + amount + check number | payer + invoice + amount | amount + failure reason | payee + amount + value date | payer + payee + amount + frequency | payer + payee + amount + note | bounced + amount | payee + amount + cleared | payee + amount + date + note
subject: "payment {@id} | check {@check number} | {@payer}'s payment | {@customer}'s payment | the payment to {@payee}"
headline:
  - "{@payer} paid {@amount:amount} to {@payee}[ on {@date:date}]"
frames:
  amount | amount paid | total | sent amount | payment: "is for {amount}"
  payer | paid by | from | received from | drawer: "was made by {name}"
  customer | client: "was made by {name}"
  payee | paid to | to | recipient | beneficiary | pay to: "was made to {name}"
  date | paid date | paid on | timestamp | created date: "was made on {date}"
  received | received date: "was received on {date}"
  method | mode | payment method: "was made by {term}"
  type | payment type: "is of the type {quote}"
  cheque number:
    type: code
    say: "was made by check {code}"
  contactless: "was contactless"
  bank: "went through {name}"
  card brand | card | card type: "was made with the {name} card ending in {@card last4:code} | was made with {name}"
  card last4 | last4 | last four:
    type: code
    say:
      - "was made with the card ending in {code}"
  invoice | invoice id | invoice number: "covers invoice {code}"
  partial | partial payment: "is partial"
  note | memo: "has the note {quote}"
  value date: "has a value date of {date}"
  attempts: "has had {number} attempts"
  order | order id | order number: "covers order {code}"
  gateway | processor | provider: "was processed by {name}"
  fee | processing fee: "carried a fee of {amount}"
  net | net amount: "netted {amount}"
  due date: "was due on {date}"
  late: "was late"
  failure reason | decline reason: "has the failure reason {quote}"
  cleared: "has cleared"
  bounced: "bounced"
  instant: "was instant"
  refunded: "has been refunded"
  recurring: "is recurring"
  reference | payment reference: "has the reference {quote}"
  id | payment id | payment number: "({code})"
  check number | check no:
    type: code
    say: "used check {code}"
