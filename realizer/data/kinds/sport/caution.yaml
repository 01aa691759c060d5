version: 2
noun: player
class: person
words: disciplinary record
signs: player + card + minute
subject: "{@player}"
frames:
  player: "is called {name}"
  card: "was shown a {term} card[ in minute {@minute:count}][ for {@offense:term}]"
  minute: "was booked in minute {count}"
  offense | offence: "was penalized for {term}"
