version: 2
noun: transaction
class: record
words: transaction | txn | charge | ledger entry | withdrawal
signs: merchant + amount | amount + balance + description | debit + credit | amount + category + account | amount + card + date | payee + amount + category | description + credit + balance | description + debit + balance | date + amount + category + description | fraud + amount | atm + amount | merchant + billed amount | merchant + risk score | amount + failure reason + attempts
subject: "transaction {@id} | the transaction at {@merchant} | {@customer}'s transaction"
frames:
  amount | value | total | billed amount: "was {@type:noun} of {amount} | was for {amount}"
  original amount: "had an original amount of {amount}"
  atm | atm location: "was made at the {name} ATM"
  type: "was {noun}"
  merchant | vendor | store: "was made at {name}"
  payee | counterparty: "was made with {name}"
  city | location: "was made in {value}"
  date | timestamp | time | datetime: "was made on {date} | was made at {time}"
  customer | cardholder | user | account holder: "was made by {name}"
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
  foreign fee | foreign transaction fee | fx fee: "carried a foreign transaction fee of {amount}"
  balance | running balance | balance after: "left a balance of {amount}"
  posted | posted date: "was posted on {date}"
  recurring: "is recurring"
  pending: "is pending"
  cleared: "has cleared"
  reconciled: "has been reconciled"
  fraud | fraudulent: "is marked as fraud"
  flagged: "has been flagged"
  flagged as suspicious | suspicious: "was flagged as suspicious"
  risk score | fraud score: "had a risk score of {amount}"
  attempts: "took {number} attempts"
  failure reason | decline reason: "has the failure reason {quote}"
