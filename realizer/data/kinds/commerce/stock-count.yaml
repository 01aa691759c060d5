version: 2
noun: count
class: record
words: stock count | cycle count
signs: expected quantity + counted quantity
subject: "the count of {@sku:code} | the stock count"
frames:
  sku | item: "covered {code}"
  counted by: "was made by {name}"
  count date | date: "was made on {date}"
  counted quantity | counted: "found {number} units[ against an expected {@expected quantity:number}]"
  expected quantity | system quantity: "had an expected quantity of {number}"
  variance: "showed a variance of {amount}"
