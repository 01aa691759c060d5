version: 2
noun: team
class: organization
words: sports team | team | football club | sports organization | franchise
signs: league + stadium | coach + stadium | league + coach | coach + wins + losses | championships + stadium | league + championships | conference + division + wins | coach + founded | stadium + founded | manager + stadium | manager + league | stadium + mascot | coach + championships
subject: "{@name}"
frames:
  sport: "{term} {kind} | plays {term}"
  city | location | home city | town: "{kind} based in {value} | is based in {value}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  league | competition: "plays in the {name}"
  conference: "plays in the {name} conference"
  division: "plays in division {count} | plays in the {name} division"
  stadium | home stadium | arena | home ground | venue | ground | home venue | home arena: "plays at {value}"
  capacity | stadium capacity: "has a home capacity of {number}"
  coach | head coach: "is coached by {name}"
  manager: "is managed by {name}"
  captain: "is captained by {name}"
  owner: "is owned by {value}"
  players | squad size | roster size: "has {number} players | includes {name}"
  wins | won | w | victories: "has {number} wins"
  draws | drawn | d: "has {number} draws"
  losses | lost | l | defeats: "has {number} losses"
  ties | tied: "has {number} ties"
  points: "has {number} points"
  championships | titles | championships won | league titles: "has won {number} championships"
  trophies: "has won {number} trophies"
  colors | colours: "wears {term}"
  mascot: "'s mascot is {name}"
