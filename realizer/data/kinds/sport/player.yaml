version: 2
noun: player
class: person
words: player | footballer | soccer player | hockey player
signs: position + team + height | position + team + appearances | position + team + points | position + touchdowns | team + goals + assists | jersey number + team | position + goals | position + jersey number | appearances + goals | preferred foot | clean sheets | touchdowns | yellow cards | goals + assists | team + appearances + points | caps + position
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  position | pos | playing position:
    say:
      - "is {noun}"
    values: {"GK": "goalkeeper", "DF": "defender", "MF": "midfielder", "FW": "forward", "ST": "striker", "QB": "quarterback", "RB": "running back", "WR": "wide receiver", "TE": "tight end"}
  goalkeeper | goalie: "is a goalkeeper"
  defender: "is a defender"
  midfielder: "is a midfielder"
  forward: "is a forward"
  sport: "plays {term}"
  team | club | current team | current club | squad: "{kind} for {value} | plays for {value}"
  league: "plays in the {name}"
  jersey number | shirt number | squad number | jersey | kit number: "wears number {code}"
  number: "wears number {code}"
  captain: "is the captain"
  height: "is {measure} tall | has a height of {amount}"
  weight | body weight: "weighs {measure} | has a weight of {amount}"
  preferred foot | foot: "favors the {term} foot"
  appearances | games played | matches | games | matches played | apps | gp: "has played {number} games"
  tournaments | tournaments played: "has played in {number} tournaments"
  goals | goals scored: "has {number} goals"
  assists: "has {number} assists"
  points: "has {number} points"
  clean sheets: "has {number} clean sheets"
  saves: "has {number} saves"
  touchdowns | td: "has {number} touchdowns"
  passing yards: "has {number} passing yards"
  rushing yards: "has {number} rushing yards"
  tackles: "has {number} tackles"
  yellow cards: "has received {number} yellow cards"
  red cards: "has received {number} red cards"
  minutes played | minutes: "has played {measure} | has played {number} minutes"
  caps | international caps: "has {number} caps"
  market value: "has a market value of {amount}"
  salary: "has a salary of {amount}"
  contract until | contract end | contract expires | contract expiry: "is under contract until {date}"
  injured: "is injured"
  season: "played in the {code} season"
  starter | started: "is a starter"
  opponent: "played against {team}"
