version: 2
noun: tournament
class: event
words: tournament | championship | competition
signs: teams + champion | prize pool | champion + runner up | teams + format + start date | players + format + entry fee | defending champion | sport + prize pool | top scorer
subject: "{@name}"
dated by: end date | start date
frames:
  sport | game: "{term} {kind} | is a {term} competition"
  year | season: "was held on {date}"
  host | host country: "is hosted by {value}"
  venue | site | place: "takes place at {value}[ in {@city:value}]"
  city | town | host city: "takes place in {value}"
  location: "takes place at {value}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  organizer: "is organized by {value}"
  teams: "has {number} teams | features {name}"
  players | participants | entrants: "has {number} players"
  matches: "has {number} matches"
  format: "has a {term} format"
  surface: "is played on {term}"
  prize pool | prize fund: "offers {amount} in prize money"
  prize money | purse: "offers {amount} in prize money"
  entry fee: "costs {amount} to enter"
  champion | winner: "was won by {value}[ ahead of {@runner up:value}]"
  runner up: "'s runner-up was {value}"
  defending champion: "'s defending champion is {value}"
  top scorer: "'s top scorer was {name}"
