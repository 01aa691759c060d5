version: 2
noun: count
class: record
words: stock count | cycle count
signs: expected quantity + counted quantity | sku + counted quantity | sku + counted by
subject: "the count of {@sku:code} | the stock count"
frames:
  sku | item | product | product id | part number | item code: "covered {code}"
  counted by: "was made by {name}"
  count date | date: "was made on {date}"
  counted quantity | counted: "found {number} units[ against an expected {@expected quantity:number}]"
  expected quantity | system quantity | expected: "had an expected quantity of {number}"
  variance: "showed a variance of {amount}"
  location | warehouse | bin: "was made at {value}"
