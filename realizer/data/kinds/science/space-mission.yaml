version: 2
noun: mission
class: record
words: space mission | mission | spacecraft | rocket launch
signs: launch date + launch vehicle | launch site | launch date + agency | launch date + crew size | launch date + destination + crewed | launch vehicle + payload mass | crewed | agency + destination | commander + crew size
subject: "{@name}"
frames:
  crewed | manned: "crewed {kind} | is crewed"
  type: "{term} {kind} | is of the {term} type"
  destination | target: "{kind} to {value} | has {value} as its destination"
  agency | space agency: "is run by {value}"
  operator | organization: "is run by {value}"
  launch date | launched | launch year: "was launched on {date}"
  launch site | launch pad | spaceport: "was launched from {value}"
  launch vehicle | rocket | launcher: "was launched on a {name}"
  crew size | crew: "has a crew of {number} | has {name} as its crew"
  commander: "is commanded by {name}"
  payload: "carries {name}"
  payload mass: "has a payload of {amount}"
  orbit: "has the orbit {name}"
  duration: "has a duration of {amount}"
  arrival date: "arrived on {date}"
  landing date | landed: "landed on {date}"
  cost | budget: "has a cost of {amount}"
  objective | purpose: "has the objective {quote}"
  success | successful: "was successful"
  outcome: "ended in {term}"
  year: "took place on {date}"
