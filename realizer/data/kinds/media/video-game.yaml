version: 2
noun: game
class: work
words: video game | game | computer game
signs: developer + platform + genre | esrb rating | developer + publisher | platform + multiplayer | platform + genre + publisher | platform + metacritic | genre + platform + players | developer + engine | developer + genre | platform + genre + year | platform + genre + price | multiplayer | platform + playtime
subject: "{@name}"
frames:
  year | release year: "{year} {kind} | was released on {date}"
  genre: "{term} {kind} | is in the {term} genre"
  developer | studio | developed by: "was developed by {value}"
  publisher: "was published by {value}"
  release date | released: "was released on {date}"
  platform | game platform | console | system: "{kind} for {name} | is available on {name}"
  engine | game engine: "was built with {name}"
  series | franchise: "is part of the {name} series"
  modes | game mode | play mode: "offers {term} play"
  multiplayer: "has multiplayer"
  co op | coop: "has co-op play"
  players | max players: "supports up to {number} players | supports {code} players"
  playtime | average playtime | time to beat: "takes {measure} to play"
  esrb rating | esrb | pegi: "is rated {code}"
  age rating | content rating: "is rated {code}"
  metacritic | metacritic score | metascore: "has a Metacritic score of {amount}"
  critic score: "has a critic score of {amount}"
  user score: "has a user score of {amount}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  copies sold | units sold: "has sold {number} copies"
  global sales: "has global sales of {amount}"
  file size | install size | download size: "takes up {measure}"
  price | cost | list price: "costs {amount} | is {adjective}"
