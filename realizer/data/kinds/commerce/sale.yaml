version: 2
noun: sale
class: record
words: sale | sales record | receipt
signs: product + quantity + revenue | salesperson + product | product + quantity + region | cashier + total | product + quantity + profit | store + product + quantity | salesperson + customer + total | salesperson + revenue + date | product + quantity + unit price + date
subject: "sale {@id}"
headline:
  - "{@salesperson} sold {@quantity:number} units of {@product}[ to {@customer}][ on {@date:date}]"
  - "{@store} sold {@quantity:number} units of {@product}[ to {@customer}][ on {@date:date}]"
frames:
  product | item: "was for {@quantity:number} units of {name}[ at {@unit price:amount} each] | was for {name}"
  quantity | units | units sold | quantity sold: "was for {number} units"
  salesperson | sales rep | rep | seller | sold by: "was made by {name}"
  customer | buyer | client: "was made to {name}"
  store | branch | shop: "was made at {name}"
  region | territory: "was made in the {name} region"
  city | country: "was made in {value}"
  date | transaction date | timestamp: "was made on {date}"
  channel: "was made through the {name} channel"
  category | product line | product category: "falls in the {term} category"
  cashier: "was rung up by {name}"
  unit price: "had a unit price of {amount}"
  price: "had a price of {amount}"
  discount: "included a discount of {amount}"
  tax: "included {amount} in tax"
  total | amount: "came to {amount}"
  revenue: "brought in {amount}"
  profit: "made a profit of {amount}"
  commission: "earned a commission of {amount}"
  payment method | payment: "was paid by {term}"
