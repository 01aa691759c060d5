version: 2
noun: baseball player
class: person
words: baseball player | batter | pitcher
signs: batting average + home runs | rbi | earned run average + strikeouts | bats + throws | home runs + hits | batting average | home runs | strikeouts | stolen bases
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  position | pos:
    say:
      - "is {noun}"
    values: {"P": "pitcher", "C": "catcher", "1B": "first baseman", "2B": "second baseman", "3B": "third baseman", "SS": "shortstop", "OF": "outfielder", "LF": "left fielder", "CF": "center fielder", "RF": "right fielder", "DH": "designated hitter"}
  team | club: "{kind} for {team} | plays for {team}"
  jersey number | jersey | number: "wears number {code}"
  bats:
    say:
      - "bats {term}"
    values: {"R": "right-handed", "L": "left-handed", "S": "from both sides", "B": "from both sides", "right": "right-handed", "left": "left-handed"}
  throws:
    say:
      - "throws {term}"
    values: {"R": "right-handed", "L": "left-handed", "right": "right-handed", "left": "left-handed"}
  games | games played: "has played {number} games"
  batting average | batting avg | ba: "has a batting average of {code}"
  at bats | ab: "has {number} at-bats"
  hits: "has {number} hits"
  runs: "has {number} runs"
  home runs | hr | homers: "has {number} home runs"
  rbi | runs batted in: "has {number} RBIs"
  stolen bases | sb: "has {number} stolen bases"
  earned run average | era: "has an ERA of {code}"
  strikeouts | so: "has {number} strikeouts"
  wins | won | w | victories: "has {number} wins"
  draws | drawn | d: "has {number} draws"
  losses | lost | l | defeats: "has {number} losses"
  ties | tied: "has {number} ties"
  height: "is {measure} tall | has a height of {amount}"
  weight | body weight: "weighs {measure} | has a weight of {amount}"
  season: "played in the {code} season"
  innings | innings pitched | ip: "has pitched {number} innings"
