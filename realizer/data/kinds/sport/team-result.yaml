version: 2
noun: team
class: organization
words: team result
signs: team + opponent + result | opponent + possession | team + opponent + opponent points | team + opponent + score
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
  points | team score | points for: "scored {number} points"
  opponent points | opponent score | points against: "allowed {number} points"
  location | home away:
    say:
      - {when: location = home, say: "played at home"}
      - {when: location = away, say: "played away"}
      - "played at {value}"
  goals for: "scored {number} goals"
  goals against: "conceded {number} goals"
  possession: "had {amount} possession"
  shots: "had {number} shots"
  shots on target: "had {number} shots on target"
  corners: "had {number} corners"
  fouls: "committed {number} fouls"
  scorers: "had goals from {name}"
  score:
    type: code
    say: "had a score of {code}"
