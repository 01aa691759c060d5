version: 2
noun: game
class: record
words: bowling game | bowling
signs: strikes + spares
subject: "{@bowler}'s game"
headline:
  - "{@bowler} bowled {@score:number}[ at {@location:value}][ on {@date:date}]"
frames:
  bowler | player | name: "was bowled by {name}"
  score: "scored {number}"
  date | day | datetime | timestamp | when: "took place on {date}"
  location | place | site | venue: "took place at {value}"
  league: "was in the {name} league"
  lane: "was on lane {code}"
  strikes: "included {number} strikes"
  spares: "included {number} spares"
  splits: "included {number} splits"
  notes | note | comments | remarks: "has the note {quote}"
