version: 2
noun: fine
class: record
words: library fine | overdue fine
signs: patron + days late | patron + amount owed
subject: "{@patron}'s fine"
frames:
  patron | borrower: "is owed by {name}"
  amount owed | fine | amount:
    type: money
    say: "comes to {amount}"
  items: "covers {number} items"
  days late | days overdue: "is for being {number} days late"
  waived: "has been waived"
  paid: "has been paid"
  item | title | book: "concerns {name}"
  card number | card: {type: code, say: "is charged to card {code}"}
