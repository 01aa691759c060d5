version: 2
noun: transfer
class: record
words: player transfer
signs: from club + to club | player + transfer fee | player + to club | to club + transfer fee
subject: "{@player}'s transfer"
headline:
  - "{@player} moved from {@from club} to {@to club}[ for {@transfer fee:amount}][ on {@date:date}]"
frames:
  player | name: "involved {name}"
  from club | from team | selling club | previous club | old club: "was from {name}"
  to club | to team | buying club | new club: "was to {name}"
  transfer fee | fee: "had a fee of {amount}"
  date | transfer date: "took place on {date}"
  season: "took place in the {code} season"
  loan: "was a loan"
  contract length | contract: "came with a {measure} contract"
  contract until: "came with a contract until {code}"
  position: "involved {noun}"
  agent: "was handled by {name}"
  age: "came at age {number}"
  free transfer: "was a free transfer"
