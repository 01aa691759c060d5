version: 2
noun: parking facility
class: place
words: parking lot | car park | parking garage | parking facility | parking
signs: spaces + hourly rate | spaces + ev chargers | spaces + height limit | spaces + available spaces | spaces + daily rate | accessible spaces | valet + hourly rate | spaces + levels
subject: "{@name}"
frames:
  type: "is {noun}"
  covered: "covered {kind} | is covered"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  spaces | capacity | spots: "has {number} spaces"
  levels | floors: "has {number} levels"
  accessible spaces | disabled spaces: "has {number} accessible spaces"
  ev chargers | ev charging | charging points: "has {number} EV chargers | has EV charging"
  available spaces | free spaces | available: "has {number} spaces available"
  height limit | maximum height | clearance: "has a height limit of {amount}"
  hourly rate | price per hour | rate per hour: "charges {amount} an hour"
  daily rate | price per day: "charges {amount} a day"
  monthly rate | monthly pass: "charges {amount} a month"
  opening time | opens | opens at | open time | open from: "is open from {time} to {@closing time:time} | opens at {time}"
  closing time | closes | closes at | close time | open until: "closes at {time}"
  opening hours | hours | business hours | open hours: "is open {name}"
  open days | days open: "is open {number} days | is open on {name}"
  closed on | closed days | closing day: "is closed on {name}"
  open 24 hours | open 24h | 24 hours: "is open 24 hours a day"
  valet: "offers valet parking"
  operator: "is operated by {name}"
  daily maximum | daily cap: "charges at most {amount} a day"
