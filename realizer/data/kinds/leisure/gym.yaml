version: 2
noun: gym
class: place
words: gym | exercise gym | health club | fitness center
signs: monthly fee + classes | monthly fee + sauna | personal training | monthly fee + open 24 hours | joining fee | members + trainers | classes + trainers
subject: "{@name}"
frames:
  type: "is {noun}"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  address | street address: "is located at {name}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  members: "has {number} members"
  trainers: "has {number} trainers"
  courts: "has {number} courts"
  lanes: "has {number} lanes"
  pool length: "has a {measure} pool"
  pool | swimming pool: "has a pool"
  sauna: "has a sauna"
  amenities | facilities | features: "has {nouns}"
  classes | group classes: "offers {number} classes | offers classes in {term} | offers classes"
  personal training: "offers personal training"
  childcare: "offers childcare"
  open 24 hours | 24 hours | 24 7: "is open 24 hours a day"
  monthly fee | monthly price | monthly membership: "costs {amount} a month"
  day pass: "charges {amount} for a day pass"
  joining fee | signup fee: "has a joining fee of {amount}"
  opening hours | hours | open hours: "is open {name}"
  opening time | opens | open time | opens at: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | close time | closes at: "closes at {time}"
  closed days | day closed: "is closed on {name}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
