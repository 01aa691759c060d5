version: 2
noun: business
class: record
words: daily sales | market day | takings
signs: truck + revenue | best seller + revenue | date + cash + card
subject: "{@truck} | {@name} | the business"
frames:
  truck | stall | store | vendor: "is called {name}"
  location | market: "traded at {value}[ on {@date:date}]"
  date: "traded on {date}"
  revenue | sales | total sales | takings | gross sales:
    type: money
    say: "took in {amount}"
  orders: "handled {number} orders"
  transactions: "handled {number} transactions"
  customers: "served {number} customers"
  cash | cash sales: "took {amount} in cash"
  card | card sales: "took {amount} by card"
  tips: "received {amount} in tips"
  best seller | top item | top seller: "'s best seller was {term}"
  sold out: "sold out"
  notes | note | comments | remarks: "has the note {quote}"
  returns: {type: money, say: "had returns of {amount}"}
  refunds: {type: money, say: "had refunds of {amount}"}
  discounts: {type: money, say: "gave discounts of {amount}"}
  net sales: {type: money, say: "had net sales of {amount}"}
