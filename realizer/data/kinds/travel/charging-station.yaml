version: 2
noun: charging station
class: place
words: charging station | charger | charge point | ev charger | station
signs: connector + power | price per kwh + connector | chargers + power | price per kwh + chargers | connector + network | fast charging + chargers | price per kwh + network
subject: "{@name} | charging station {@id}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  network | operator: "is operated by {name}"
  chargers | ports | stalls | charging points | plugs: "has {number} chargers"
  connector | connector type | plug type: "has {number} connectors | has {name} connectors"
  available | available ports | available chargers: "has {number} chargers available | is available"
  power | maximum power | charging speed | power output: "charges at up to {measure} | has a power of {amount}"
  fast charging | fast charger | dc fast: "offers fast charging"
  price per kwh | cost per kwh | rate per kwh: "costs {amount} per kWh"
  free: "is free to use"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  open days | days open: "is open {number} days | is open on {name}"
  closed on | closed days | closing day: "is closed on {name}"
  open 24 hours | open 24h | 24 hours: "is open 24 hours a day"
  amenities: "has {nouns}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
