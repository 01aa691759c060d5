version: 2
noun: gas station
class: place
words: gas station | fuel station | petrol station | station
signs: pumps + brand | diesel price | pumps + car wash | regular price + premium price | pumps + fuel types
subject: "{@name}"
frames:
  brand: "{name} {kind} | sells {name} fuel"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  pumps: "has {number} pumps"
  car wash: "has a car wash"
  convenience store | shop: "has a convenience store"
  ev charging: "has EV charging"
  restrooms: "has restrooms"
  fuel types | fuels: "sells {term}"
  regular price | regular | unleaded price | unleaded: "sells regular at {amount}"
  premium price | premium: "sells premium at {amount}"
  diesel price | diesel: "sells diesel at {amount} | sells diesel"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  open days | days open: "is open {number} days | is open on {name}"
  closed on | closed days | closing day: "is closed on {name}"
  open 24 hours | open 24h | 24 hours: "is open 24 hours a day"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  id: "(ID {code})"
  pay at pump: "offers payment at the pump"
