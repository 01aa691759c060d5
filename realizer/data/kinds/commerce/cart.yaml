version: 2
noun: cart
class: record
words: cart | shopping cart | basket
signs: abandoned + items | abandoned + value
subject: "{@customer}'s cart | cart {@id}"
frames:
  customer | shopper | user: "belongs to {name}"
  items | products: "contains {number} items | contains {nouns}"
  value | total | subtotal | cart value | cart total:
    type: money
    say: "is worth {amount}"
  device: "was started on {term}"
  abandoned: "was abandoned on {date} | was abandoned"
  recovered: "has been recovered"
