version: 2
noun: venue
class: place
words: bar | pub | nightclub | bar or pub | night club
signs: happy hour | beers on tap | beer garden | real ales | cover charge | dance floors | quiz night
subject: "{@name}"
frames:
  type: "is {noun}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  beers on tap | taps: "has {number} beers on tap"
  real ales: "serves {number} real ales | serves real ale"
  beer garden: "has a beer garden"
  dance floors: "has {number} dance floors | has a dance floor"
  live music: "has live music"
  music: "plays {term}"
  serves food: "serves food"
  sunday roast: "serves a Sunday roast"
  happy hour: "has a happy hour | has happy hour {name}"
  quiz night | trivia night: "holds a quiz night | holds its quiz night on {name}"
  pint price: "charges {amount} for a pint"
  cover charge: "has a cover charge of {amount} | has a cover charge"
  minimum age: "admits ages {count} and up"
  owner: "is owned by {name}"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  closed on | closed days | closing day: "is closed on {name}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  phone | phone number | telephone: "can be reached at {code}"
