version: 2
noun: count
class: record
words: cash count | collection count
signs: expected + counted + register | notes + coins + banked | notes + coins + cashier | cash + envelopes
subject: "{@cashier}'s cash count | the cash count for register {@register:code} | the cash count"
frames:
  cashier: "was made by {name}"
  register | till: "was for register {code}"
  date: "was made on {date}"
  counters | counted by | closed by: "was made by {name}"
  notes | bills | banknotes: "included {amount} in notes | has the note {quote}"
  coins:
    type: money
    say: "included {amount} in coins"
  cash:
    type: money
    say: "included {amount} in cash"
  card:
    type: money
    say: "included {amount} by card"
  cheques | checks: "included a figure of {amount} for checks"
  envelopes: "included a figure of {amount} for envelopes"
  counted:
    type: money
    say: "came to {amount}[ against an expected {@expected:amount}]"
  expected:
    type: money
    say: "had an expected total of {amount}"
  variance | over short:
    type: money
    say: "showed a variance of {amount}"
  voids: "showed {number} voids"
  banked: "has been banked | led to a deposit of {amount}"
