version: 2
noun: player
class: person
words: box score | game log | stat line
signs: player + opponent + points | player + opponent + goals | player + opponent + minutes
subject: "{@player} | {@name}"
frames:
  player | player name: "is called {name}"
  team: "played for {team}"
  opponent | against: "faced {team}[ on {@date:date}]"
  date: "played on {date}"
  starter | started: "started the game"
  minutes | minutes played: "played {measure} | played {number} minutes"
  points: "scored {number} points"
  goals: "scored {number} goals"
  runs: "scored {number} runs"
  rebounds: "had {number} rebounds"
  assists: "had {number} assists"
  steals: "had {number} steals"
  blocks: "had {number} blocks"
  shots: "had {number} shots"
  saves: "had {number} saves"
  hits: "had {number} hits"
  tackles: "had {number} tackles"
  fouls: "had {number} fouls"
  yellow card: "received a yellow card"
  notes | note | comments | remarks: "has the note {quote}"
