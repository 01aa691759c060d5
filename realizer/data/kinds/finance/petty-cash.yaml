version: 2
noun: payment
class: record
words: petty cash
signs: paid to + for + amount | for + amount + balance + authorized by | voucher number + amount
subject: "the payment to {@paid to} | the payment"
frames:
  paid to: "was made to {name}"
  amount | cash out: "came to {amount}"
  for | particulars: "was for {term}"
  date: "was made on {date}"
  receipt: "has a receipt"
  balance | balance carried forward: "left a balance of {amount}"
  authorized by | authorised by | approved by: "was authorized by {name}"
  voucher number | voucher: {type: code, say: "has the voucher number {code}"}
