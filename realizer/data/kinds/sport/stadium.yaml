version: 2
noun: venue
class: place
words: stadium | arena | ballpark | stadium or arena | sports venue
signs: capacity + home team | capacity + surface | capacity + roof | record attendance | capacity + sport + opened | retractable roof | floodlights | capacity + sport + owner
subject: "{@name}"
frames:
  capacity | seating capacity | seats: "{count}-seat {kind} | holds {number} people"
  type: "is {noun}"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  built | year built | construction year | built year: "was built on {date}"
  completed | year completed | completion year | completion date: "was completed on {date}"
  home team | tenant | team | club | home of: "is home to {value}"
  sport: "is used for {term}"
  surface | playing surface | pitch | field surface: "has a {term} surface"
  roof | roof type: "has a {term} roof | has a roof"
  retractable roof: "has a retractable roof"
  floodlights: "has floodlights"
  architect: "was designed by {name}"
  owner: "is owned by {value}"
  construction cost | cost: "cost {amount} to build"
  renovated: "was renovated on {date}"
  record attendance: "has a record attendance of {number}"
  parking spaces: "has {number} parking spaces"
