version: 2
noun: dam
class: place
words: dam
signs: river + height | reservoir + height | reservoir capacity | spillway | reservoir | river + length + purpose | river + installed capacity
subject: "{@name}"
frames:
  height: "{measure} {kind} | is {measure} high"
  type: "{term} {kind} | has a {term} design"
  river: "{kind} on the {name} | stands on the {name}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  built | year built | construction year | built year: "was built on {date}"
  completed | year completed | completion year | completion date: "was completed on {date}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  length | crest length: "is {measure} long"
  reservoir: "holds back {value}"
  reservoir capacity | storage capacity | reservoir volume: "can store {measure}"
  installed capacity | power capacity | generating capacity: "has a generating capacity of {amount}"
  spillway: "has a {term} spillway | has a spillway"
  purpose | use: "is used for {term}"
  operator: "is operated by {value}"
  owner: "is owned by {value}"
