version: 2
noun: cricketer
class: person
words: cricketer | batsman
signs: runs + sixes | runs + balls + fours | wickets + overs | dismissal + runs | wickets + economy
subject: "{@player} | {@name} | {@bowler}"
frames:
  player | batter | batsman: "is called {name}"
  team: "plays for {value}"
  runs: "scored {number} runs[ off {@balls:number} balls][ against {@opponent}]"
  balls | balls faced: "faced {number} balls"
  opponent | opposition: "played against {name}"
  fours: "hit {number} fours"
  sixes: "hit {number} sixes"
  centuries | hundreds: "scored {number} centuries"
  strike rate: "had a strike rate of {amount}"
  dismissal | how out:
    say:
      - {when: dismissal = not out, say: "was not out"}
      - "was {term}"
  overs: "bowled {number} overs"
  wickets: "took {number} wickets"
  economy: "had an economy rate of {amount}"
  bowler: "faced {name}"
