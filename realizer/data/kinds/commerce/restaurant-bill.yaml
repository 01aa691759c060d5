version: 2
noun: bill
class: record
words: restaurant bill | guest check
signs: server + tip | table + covers + total | table + server + total
subject: "the bill at {@restaurant} | the bill for table {@table:code} | bill {@id}"
frames:
  restaurant | merchant: "was issued at {name}"
  table | table number: "was for table {code}"
  covers | guests: "covered {number} guests"
  server | waiter: "was handled by {name}"
  total | bill | amount:
    type: money
    say: "came to {amount}"
  tip | gratuity: "had a tip of {amount}"
  paid with | payment method: "was paid by {term}"
