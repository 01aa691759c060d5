version: 2
noun: cart
class: record
words: cart | shopping cart | basket
signs: abandoned + items | abandoned + value
subject: "{@customer}'s cart | cart {@id} | customer {@customer id}'s cart | the cart"
frames:
  customer | shopper | user: "belongs to {name}"
  customer id | user id: {type: code, say: "belongs to customer {code}"}
  email | customer email: "is linked to {code}"
  items | products | cart items: "contains {number} items | contains {nouns}"
  value | total | subtotal | cart value | cart total:
    type: money
    say: "is worth {amount}"
  device: "was started on {term}"
  abandoned | abandoned at | abandoned on | abandoned date: "was abandoned on {date} | was abandoned"
  recovered: "has been recovered"
  reminder sent | recovery email sent: "prompted a reminder on {date} | has prompted a reminder"
