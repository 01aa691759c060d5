version: 2
noun: prize
class: record
words: raffle prize
signs: prize + winning ticket | prize + donated by
subject: "the {@prize:term}"
frames:
  prize: "is {noun}"
  donated by | donor: "was donated by {name}"
  winner | won by: "was won by {name}[ with ticket {@winning ticket:code}]"
  winning ticket:
    type: code
    say: "went to ticket {code}"
  value:
    type: money
    say: "is worth {amount}"
  collected | claimed: "has been collected"
