version: 2
noun: ticket
class: record
words: raffle ticket | raffle | lottery ticket
signs: draw date + prize | draw date + buyer
subject: "raffle ticket {@id} | {@buyer}'s raffle ticket"
frames:
  id | ticket number | ticket no | ticket:
    type: code
    say: "(number {code})"
  buyer | purchaser | holder | name: "was sold to {name}"
  sold by | seller: "was sold by {name}"
  cost | total | price | total cost | amount | fee | charge: "cost {amount}"
  draw date: "is for the draw on {date}"
  prize: "lists {nouns} as the prize"
  winner | won: "has won a prize"
  claimed: "has been claimed"
  notes | note | comments | remarks: "has the note {quote}"
