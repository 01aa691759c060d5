version: 2
noun: consumer
class: person
words: credit report
signs: hard inquiries | open accounts + utilization
subject: "{@consumer} | {@name}"
frames:
  consumer: "is called {name}"
  score | credit score: "has a credit score of {code}"
  open accounts: "has {number} open accounts"
  utilization | credit utilization: "has credit utilization of {amount}"
  hard inquiries: "has {number} hard inquiries"
  late payments: "has {number} late payments"
  defaults: "has {number} defaults"
