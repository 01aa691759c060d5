version: 2
noun: register
class: record
words: till report | cash count
signs: opening float | cash expected + cash counted
subject: "register {@register:code} | the register"
frames:
  register | till: "({code})"
  cashier: "was run by {name}"
  opening float:
    type: money
    say: "opened with {amount}"
  cash counted:
    type: money
    say: "held {amount}[ against an expected {@cash expected:amount}]"
  cash expected:
    type: money
    say: "had an expected total of {amount}"
  voids: "had {number} voids"
