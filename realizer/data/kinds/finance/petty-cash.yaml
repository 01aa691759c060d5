version: 2
noun: payment
class: record
words: petty cash
signs: paid to + for + amount
subject: "the payment to {@paid to} | the payment"
frames:
  paid to: "was made to {name}"
  amount: "came to {amount}"
  for: "was for {term}"
  date: "was made on {date}"
  receipt: "has a receipt"
