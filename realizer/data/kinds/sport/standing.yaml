version: 2
noun: team
class: organization
words: standings | league table | standing
signs: played + wins + points | goals for + goals against | goal difference | wins + losses + games behind | team + wins + losses | played + points + position | team + position + points + league | points for + points against | wins + draws + losses
subject: "{@team} | {@name}"
frames:
  team | club | squad: "is {name}"
  position | rank | pos | place: "is in position {number}[ in the {@league}]"
  league | competition: "plays in the {name}"
  season: "has a record for the {code} season"
  points | pts: "has {number} points"
  played | games played | matches played | gp | mp | p | pld | games: "has played {number} games"
  wins | won | w | victories: "has {number} wins"
  draws | drawn | d: "has {number} draws"
  losses | lost | l | defeats: "has {number} losses"
  ties | tied: "has {number} ties"
  goals for | gf | goals scored: "has scored {number} goals"
  goals against | ga | goals conceded: "has conceded {number} goals"
  goal difference | gd: "has a goal difference of {code}"
  points for | pf: "has scored {number} points"
  points against | pa: "has allowed {number} points"
  win percentage | win pct | pct: "has a winning percentage of {amount}"
  games behind | gb: "is {number} games behind"
  streak: "has a streak of {code}"
  form: "has a recent form of {code}"
