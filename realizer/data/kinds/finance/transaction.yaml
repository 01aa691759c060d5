version: 2
noun: transaction
class: record
words: transaction | txn | charge | ledger entry
signs: merchant + amount | amount + balance + description | debit + credit | amount + category + account | amount + card + date | payee + amount + category | description + credit + balance | description + debit + balance | date + amount + category + description | fraud + amount
subject: "transaction {@id} | the transaction at {@merchant}"
frames:
  amount | value | total: "was {@type:noun} of {amount} | was for {amount}"
  type: "was {noun}"
  merchant | vendor | store: "was made at {name}"
  payee | counterparty: "was made with {name}"
  city | location: "was made in {value}"
  date | timestamp | time | datetime: "was made on {date} | was made at {time}"
  customer | cardholder | user: "was made by {name}"
  account: "was on the account {name}"
  card | card type: "was made with {name}"
  card last4 | last4 | last four | card last four:
    type: code
    say:
      - "was made with the card ending in {code}"
  payment method | method: "was made by {term}"
  description | memo | narrative | details: "is described as {quote}"
  category: "falls under {term}"
  debit | withdrawal: "debited {amount}"
  credit | deposit: "credited {amount}"
  fee: "carried a fee of {amount}"
  balance | running balance | balance after: "left a balance of {amount}"
  posted | posted date: "was posted on {date}"
  recurring: "is recurring"
  pending: "is pending"
  cleared: "has cleared"
  reconciled: "has been reconciled"
  fraud | fraudulent: "is marked as fraud"
  flagged: "has been flagged"
