version: 2
noun: team
class: organization
words: quiz result | contest placing
signs: team + score + out of | band + test piece | pair + boards | team + ends won | team + autonomous points
subject: "{@team} | {@band}"
frames:
  team: "is called {name}"
  band: "is called {name}"
  pair: "consisted of {name}"
  pub: "competed at {name}"
  section: "competed in the {name} section"
  alliance: "competed in the {term} alliance"
  direction: "sat {name}"
  draw: "was drawn number {count}"
  test piece: "played {name}"
  boards: "played {number} boards"
  pullers: "had {number} pullers"
  total weight: "had a total weight of {amount}"
  score: "scored {number} out of {@out of:number} | scored {amount}"
  out of: "was scored out of {number}"
  percentage: "scored {number} percent | scored {amount}"
  autonomous points: "scored {number} autonomous points"
  driver points: "scored {number} driver points"
  penalties: "had {number} penalties"
  ends won: "won {number} ends"
  best round: "had round {count} as its best | had {term} as its best round"
  position | place | placing | placed | rank | finish | finishing position | final position:
    - {when: position = 1, say: "finished first"}
    - {when: position = 2, say: "finished second"}
    - {when: position = 3, say: "finished third"}
    - "finished in position {count} | finished {ordinal} | had the placing {quote}"
  won: "won"
