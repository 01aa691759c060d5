version: 2
noun: register
class: record
words: till report | cash count
signs: opening float | cash expected + cash counted | register + cash expected | cash counted + variance
subject: "register {@register:code} | the register"
frames:
  register | till: "({code})"
  cashier: "was run by {name}"
  closed by | counted by | cashed up by: "was cashed up by {name}"
  opening float:
    type: money
    say: "opened with {amount}"
  cash counted | counted | actual cash:
    type: money
    say: "held {amount}[ against an expected {@cash expected:amount}][ on {@date:date}]"
  cash expected | expected | expected cash:
    type: money
    say: "had an expected total of {amount}"
  date: "was counted on {date}"
  variance | over short | discrepancy:
    type: money
    say: "had a variance of {amount}"
  voids: "had {number} voids"
