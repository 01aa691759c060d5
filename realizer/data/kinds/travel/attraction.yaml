version: 2
noun: attraction
class: place
words: attraction | tourist attraction | landmark | point of interest | sight | monument | castle
signs: unesco | admission + visit duration | admission + best time to visit | admission + annual visitors | visit duration + rating | admission + opening time | admission + opening hours | admission + guided tours | best time to visit + visit duration
subject: "{@name}"
frames:
  type | category: "is {noun}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  built | year built: "was built in {year}"
  known for | highlights: "is known for {name}"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  open days | days open: "is open {number} days | is open on {name}"
  closed on | closed days | closing day: "is closed on {name}"
  open 24 hours | open 24h | 24 hours: "is open 24 hours a day"
  admission | entry fee | admission fee | entrance fee | ticket price:
    say:
      - when: admission = 0
        say: "is free to visit"
      - "charges {amount} for admission"
      - "has {term} admission"
  adult price | adult ticket: "charges {amount} for adults"
  child price | child ticket: "charges {amount} for children"
  free entry | accessible for free | free admission: "is free to visit"
  visit duration | recommended duration | time needed | typical visit: "takes about {measure} to visit"
  best time to visit | best season: "is best visited in {term}"
  rides: "has {number} rides"
  roller coasters | coasters: "has {number} roller coasters"
  animals: "is home to {number} animals[ of {@species:number} species] | is home to {term}"
  species: "has {number} species"
  unesco | world heritage site | unesco site: "is a UNESCO World Heritage Site | became a UNESCO World Heritage Site on {date}"
  guided tours: "offers guided tours"
  annual visitors | visitors per year: "draws {number} visitors a year"
  wheelchair accessible: "is wheelchair accessible"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
