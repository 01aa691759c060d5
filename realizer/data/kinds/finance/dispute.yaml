version: 2
noun: dispute
class: record
words: chargeback | dispute
signs: disputed amount
subject: "dispute {@id} | {@customer}'s dispute | the dispute with {@merchant}"
frames:
  disputed amount | amount: "is for {amount}"
  customer | cardholder: "was raised by {name}"
  merchant: "involves {name}"
  opened | date | filed: "was opened on {date}"
  reason | reason code: "gives {quote} as the reason"
  respond by | evidence due | response due: "needs a response by {date}"
  evidence submitted: "has evidence on file"
