version: 2
noun: game
class: record
words: escape room
signs: hints used + escaped | team + escaped | time limit + success rate
subject: "{@team}'s game | the game"
frames:
  team | group | team name: "was played by {name}"
  room | room name: "was in {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  players | group size: "had {number} players"
  hints used | hints: "took {number} hints"
  escaped: "ended in an escape"
  game master: "was run by {name}"
  cost | total | price | total cost | amount | fee | charge: "cost {amount}"
  time limit: "has a time limit of {amount}"
  success rate: "has a success rate of {amount}"
  team size:
    say:
      - {when: team size > 0, say: "had a team size of {number}"}
      - "takes teams of {code}"
  theme: "has a {term} theme"
  price per person: "costs {amount} per person"
  notes | note | comments | remarks: "has the note {quote}"
