version: 2
noun: order
class: record
words: food order | delivery order | order
signs: restaurant + items + total | restaurant + courier | restaurant + delivery time | restaurant + delivery fee | table + items + total | restaurant + courier + total | courier + delivery fee
subject: "order {@id} | {@customer}'s order"
frames:
  customer | user: "was placed by {name}"
  restaurant | vendor | kitchen: "was placed with {name}"
  date | placed at | ordered at | time | placed: "was placed on {date} | was placed at {time}"
  platform | app: "was placed through {name}"
  table | table number: "is for table {code}"
  server | waiter: "was taken by {name}"
  items | dishes: "contains {number} items | contains {term}"
  subtotal: "has a subtotal of {amount}"
  delivery fee: "has a delivery fee of {amount}"
  tip: "includes a tip of {amount}"
  total | amount | value | order total: "comes to {amount}"
  payment method | payment: "is paid by {term}"
  courier | driver | rider: "is assigned to {name}"
  delivery address | address: "goes to {name}"
  distance: "travels {measure}"
  prep time: "takes {measure} to prepare"
  delivery time | delivery duration: "has a delivery time of {measure} | has a delivery time of {time}"
  eta | estimated delivery: "is expected in {measure} | is expected at {time}"
  instructions | delivery instructions: "has the instructions {quote}"
  rating: "was rated {amount}"
  delivery date: "has a delivery date of {date}"
  delivered at | delivered: "was delivered at {time} | was delivered on {date} | has been delivered"
