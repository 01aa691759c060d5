version: 2
noun: price
class: record
words: price change
signs: old price + new price
subject: "the price of {@product} | the price"
dated by: effective date
frames:
  product | item: "is for {name}"
  new price: "changes from {@old price:amount} to {amount}[ on {@effective date:date}]"
  old price | previous price: "was {amount}"
  effective date | effective from: "changes on {date}"
  approved by: "was approved by {name}"
