version: 2
noun: shareholder
class: organization
words: shareholder | cap table
signs: shares held + ownership | share class + shares held
subject: "{@shareholder} | {@name}"
frames:
  shareholder: "is called {name}"
  shares held | shares: "holds {number} {@share class:term} shares | holds {number} shares"
  share class: "holds {term} stock"
  ownership | stake: "has a stake of {amount}"
  board seat: "has a board seat"
