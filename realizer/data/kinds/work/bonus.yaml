version: 2
noun: bonus
class: record
words: bonus
signs: recipient + amount + nominated by | amount + taxable + recipient
subject: "{@recipient}'s bonus"
frames:
  recipient | employee: "goes to {name}"
  type: "is {noun}"
  amount: "comes to {amount}"
  reason: "is for {nouns} | 's reason is {quote}"
  nominated by: "follows a nomination by {name}"
  taxable: "is taxable"
