version: 2
noun: basketball player
class: person
words: basketball player
signs: points per game | rebounds per game | rebounds + assists | field goal percentage | rebounds | assists per game | three point percentage
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  position | pos:
    say:
      - "is {noun}"
    values: {"PG": "point guard", "SG": "shooting guard", "SF": "small forward", "PF": "power forward", "C": "center", "G": "guard", "F": "forward"}
  team | club: "{kind} for {team} | plays for {team}"
  jersey number | jersey | number: "wears number {code}"
  height: "is {measure} tall | has a height of {amount}"
  weight | body weight: "weighs {measure} | has a weight of {amount}"
  games played | games | gp: "has played {number} games"
  points per game | ppg: "averages {number} points per game"
  rebounds per game | rpg: "averages {number} rebounds per game"
  assists per game | apg: "averages {number} assists per game"
  minutes per game | mpg: "averages {number} minutes per game"
  points | pts: "has {number} points"
  rebounds | reb | trb: "has {number} rebounds"
  assists | ast: "has {number} assists"
  steals | stl: "has {number} steals"
  blocks | blk: "has {number} blocks"
  field goal percentage | fg pct | fg: "has a field goal percentage of {amount}"
  three point percentage | 3p pct: "has a three-point percentage of {amount}"
  college: "played in college at {value}"
  draft year: "was drafted on {date}"
  salary: "has a salary of {amount}"
  season: "played in the {code} season"
