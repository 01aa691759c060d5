version: 2
noun: team
class: organization
words: team result
signs: team + opponent + result | opponent + possession
subject: "{@team}"
frames:
  team | club: "is called {name}"
  opponent | against: "played {name}[ on {@date:date}]"
  date: "played on {date}"
  result | outcome:
    say:
      - {when: result = win, say: "won"}
      - {when: result = loss, say: "lost"}
      - {when: result = draw, say: "drew"}
      - {when: result = W, say: "won"}
      - {when: result = L, say: "lost"}
      - {when: result = D, say: "drew"}
      - "had the result {code}"
  goals for: "scored {number} goals"
  goals against: "conceded {number} goals"
  possession: "had {amount} possession"
  shots: "had {number} shots"
  shots on target: "had {number} shots on target"
  corners: "had {number} corners"
  fouls: "committed {number} fouls"
  scorers: "had goals from {name}"
