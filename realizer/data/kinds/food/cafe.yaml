version: 2
noun: café
class: place
words: cafe | coffee shop | cafe or coffee shop | coffeehouse
signs: roaster + wifi | espresso price | latte price | laptop friendly | wifi + power outlets + seats
subject: "{@name}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  specialty | signature drink | known for: "is known for {term}"
  roaster | beans | coffee supplier: "serves coffee from {name}"
  seats | capacity: "seats {number}"
  wifi | wi fi: "has Wi-Fi"
  free wifi: "has free Wi-Fi"
  power outlets | outlets: "has power outlets"
  outdoor seating | patio: "has outdoor seating"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  open days | days open: "is open {number} days | is open on {name}"
  closed on | closed days | closing day: "is closed on {name}"
  open 24 hours | open 24h | 24 hours: "is open 24 hours a day"
  espresso price: "charges {amount} for an espresso"
  latte price: "charges {amount} for a latte"
  price range: "is in the {adjective} price range | has a price range of {name}"
  serves food | food: "serves food | serves {term}"
  vegan options: "offers vegan options"
  laptop friendly: "is laptop-friendly"
  dog friendly | dogs allowed: "allows dogs"
  pet friendly | pets allowed: "allows pets"
  opened | established: "opened on {date}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
