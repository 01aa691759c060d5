version: 2
noun: payment
class: record
words: payment | payout | installment
signs: payer + amount + method | invoice + amount + method | amount + method + gateway | amount + card last4 + customer | failure reason + amount | amount + method + date + customer
subject: "payment {@id} | {@payer}'s payment | {@customer}'s payment"
headline:
  - "{@payer} paid {@amount:amount} to {@payee}[ on {@date:date}]"
frames:
  amount | amount paid | total: "was for {amount}"
  payer | paid by | from: "was made by {name}"
  customer | client: "was made by {name}"
  payee | paid to | to | recipient: "was made to {name}"
  date | paid date | paid on | timestamp | created date: "was made on {date}"
  method | type | mode: "was made by {term}"
  card brand | card | card type: "was made with the {name} card ending in {@card last4:code} | was made with {name}"
  card last4 | last4 | last four:
    type: code
    say:
      - "was made with the card ending in {code}"
  invoice | invoice id | invoice number: "covers invoice {code}"
  order | order id | order number: "covers order {code}"
  gateway | processor | provider: "was processed by {name}"
  fee | processing fee: "carried a fee of {amount}"
  net | net amount: "netted {amount}"
  due date: "was due on {date}"
  late: "was late"
  failure reason | decline reason: "has the failure reason {quote}"
  refunded: "has been refunded"
  recurring: "is recurring"
