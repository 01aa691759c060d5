version: 2
noun: game
class: work
words: board game | tabletop game | card game
signs: min players + max players | players + play time | designer + players | mechanics | min players | expansions + players | cooperative + minimum age | players + minimum age | play time + designer
subject: "{@name}"
frames:
  year | year published | release year | published: "{year} {kind} | was published on {date}"
  category | genre | type: "{term} {kind} | is in the {term} category"
  players: "{kind} for {code} players | is for {code} players"
  min players:
    - {when: min players = max players, say: "has a minimum of {number} players"}
    - {when: min players != max players, say: "is for {number} to {@max players} players"}
    - "needs at least {number} players"
  max players: "takes up to {number} players"
  designer | designed by: "was designed by {name}"
  artist: "was illustrated by {name}"
  publisher: "was published by {value}"
  play time | playing time | playtime | duration: "takes {measure} to play | has a playing time of {name}"
  minimum age | age | recommended age: "is for ages {count} and up | is for ages {code}"
  mechanics | mechanisms: "features {term}"
  cooperative | co op: "is cooperative"
  complexity | weight: "has a complexity rating of {amount} | has {term} complexity"
  expansions: "has {number} expansions"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  price | cost | list price: "costs {amount} | is {adjective}"
  owned | own: "is in the collection"
  times played | plays: "has been played {number} times"
  last played: "was last played on {date}"
