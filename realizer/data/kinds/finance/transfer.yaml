version: 2
noun: transfer
class: record
words: transfer | money transfer | wire transfer | remittance | wire
signs: from account + to account | amount + exchange rate + fee | recipient + amount + fee | sender + recipient + amount + fee | sender + recipient + amount + date | sender + recipient + amount + destination country
subject: "transfer {@id}"
headline:
  - "{@sender} sent {@amount:amount} to {@recipient}[ on {@date:date}]"
frames:
  amount | amount sent | value: "is for {amount}"
  sender | from | payer | remitter: "was sent by {name}"
  recipient | to | receiver | beneficiary: "was sent to {name}"
  from account | source account: "is from account {code}[ to account {@to account:code}]"
  to account | destination account | target account: "is to account {code}"
  scheduled for | scheduled date: "is scheduled for {date}"
  date | sent date | timestamp | initiated | created date: "was sent on {date}"
  method | type | channel: "was made by {term}"
  bank | provider: "went through {name}"
  destination country | country: "went to {value}"
  fee: "carried a fee of {amount}"
  exchange rate | rate | fx rate: "used an exchange rate of {amount}"
  amount received | received amount: "delivered {amount}"
  reference: "has the reference {quote}"
  memo | note | message: "has the note {quote}"
  purpose | reason: "was for {term}"
  arrival date | completed date | settled | settlement date: "arrived on {date}"
  recurring: "is recurring"
