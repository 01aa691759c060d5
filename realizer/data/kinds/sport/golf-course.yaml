version: 2
noun: golf course
class: place
words: golf course | golf club
signs: holes + par | green fee | par + yardage | slope rating | holes + type | holes + yardage | driving range | par + designer | course rating + par
subject: "{@name}"
frames:
  holes: "{count}-hole {kind} | has {number} holes"
  par: "par-{count} {kind} | has a par of {number}"
  type | access: "{term} {kind} | is {adjective}"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  designer | architect: "was designed by {name}"
  yardage | yards: "measures {measure} | measures {number} yards"
  length: "measures {measure}"
  course rating: "has a course rating of {amount}"
  slope rating | slope: "has a slope rating of {amount}"
  driving range: "has a driving range"
  green fee: "has a green fee of {amount}"
  amenities | facilities | features: "has {nouns}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
