version: 2
noun: athlete
class: person
words: athlete | competitor | olympian | swimmer | runner | boxer
signs: sport + personal best | event + personal best | sport + gold medals | sport + world ranking | sport + coach + medals | weight class + wins | turned pro + world ranking | grand slam titles | sport + country + age | personal best + country | weight class | knockouts | world ranking + titles | turned pro
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  country | nation | noc: "{kind} from {value} | represents {value}"
  sport: "competes in {term}"
  event | discipline | specialty: "specializes in the {term}"
  weight class: "competes in the {term} class"
  club | team: "competes for {value}"
  coach | trainer: "is coached by {name}"
  height: "is {measure} tall | has a height of {amount}"
  weight | body weight: "weighs {measure} | has a weight of {amount}"
  plays | handedness | hand:
    say:
      - "plays {term}"
    values: {"right": "right-handed", "left": "left-handed", "R": "right-handed", "L": "left-handed"}
  turned pro | pro since: "turned professional on {date}"
  world ranking | world rank: "is ranked number {number} in the world"
  ranking | rank: "is ranked number {number}"
  personal best | pb | best time: "has a personal best of {name}"
  season best: "has a season's best of {name}"
  wins | won | w | victories: "has {number} wins"
  draws | drawn | d: "has {number} draws"
  losses | lost | l | defeats: "has {number} losses"
  ties | tied: "has {number} ties"
  knockouts | ko | wins by ko: "has {number} knockouts"
  stance: "fights from a {term} stance"
  doubles partner: "plays doubles with {name}"
  titles | career titles: "has won {number} titles"
  grand slam titles | grand slams: "has won {number} Grand Slam titles"
  medals: "has won {number} medals | has won {term}"
  gold medals | gold: "has won {number} gold medals"
  silver medals | silver: "has won {number} silver medals"
  bronze medals | bronze: "has won {number} bronze medals"
  prize money | career earnings: "has earned {amount}"
  retired: "retired on {date} | is retired"
  highest ranking | career high ranking: "has been ranked as high as number {number}"
