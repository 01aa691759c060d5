version: 2
noun: advance
class: record
words: cash advance | salary advance
signs: worker + amount + repay per week | worker + amount + repay per month
subject: "{@worker}'s advance"
frames:
  worker: "was made to {name}"
  amount: "is for {amount}"
  given on: "was given on {date}"
  repay per week | weekly repayment: "is repaid at {amount} a week"
  repay per month: "is repaid at {amount} a month"
