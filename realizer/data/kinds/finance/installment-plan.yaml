version: 2
noun: plan
class: record
words: installment plan | payment plan
signs: installments + interest free | paid so far + payments left
subject: "{@customer}'s installment plan"
frames:
  customer | shopper: "belongs to {name}"
  purchase | item | merchandise: "is for {nouns}"
  total | price: "comes to {amount}"
  installments: "is paid in {number} installments[ of {@each:amount}]"
  each | installment amount: "has installments of {amount}"
  interest free: "is interest-free"
  paid so far | paid to date: "has {amount} paid so far"
  payments left | payments remaining | installments left: "has {number} payments left"
  next payment | next payment date: "has its next payment on {date} | has a next payment of {amount}"
