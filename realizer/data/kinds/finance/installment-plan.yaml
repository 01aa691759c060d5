version: 2
noun: plan
class: record
words: installment plan | payment plan
signs: installments + interest free
subject: "{@customer}'s installment plan"
frames:
  customer | shopper: "belongs to {name}"
  purchase | item: "is for {nouns}"
  total: "comes to {amount}"
  installments: "is paid in {number} installments[ of {@each:amount}]"
  each | installment amount: "has installments of {amount}"
  interest free: "is interest-free"
