version: 2
noun: trail
class: place
words: trail | hike | hiking trail
signs: elevation gain + difficulty | trailhead | difficulty + route type | length + difficulty + dogs allowed | elevation gain + length | length + bikes allowed + surface | length + difficulty + duration | route type + length
subject: "{@name}"
frames:
  difficulty: "has a difficulty of {number} | {adjective} {kind} | is rated {term}"
  length | distance: "{measure} {kind} | is {measure} long | has a length of {amount}"
  route type | type: "{term} {kind} | is a {term} route"
  park: "{kind} in {value} | is in {value}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  trailhead: "starts at {value}"
  start | start point: "starts at {value}"
  elevation gain | ascent | climb: "climbs {measure} | has an elevation gain of {amount}"
  highest point | max elevation: "reaches {measure} | reaches {value}"
  duration | estimated time | time | hiking time | estimated: "takes {measure}"
  surface | terrain: "has a {term} surface"
  features | highlights: "features {nouns}"
  best season | best time: "is best in {term}"
  loop: "is a loop"
  dogs allowed | dog friendly: "allows dogs"
  bikes allowed: "allows bikes"
  permit required: "requires a permit"
  wheelchair accessible | wheelchair access: "is wheelchair accessible"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
