version: 2
noun: bridge
class: place
words: bridge | viaduct
signs: crosses | main span | length + lanes + opened | spans + length | daily traffic + lanes | carries + length | toll + lanes
subject: "{@name}"
frames:
  length: "{measure} {kind} | is {measure} long"
  type | design | structure type: "{term} {kind} | has a {term} design"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  crosses: "crosses {value}"
  river: "crosses {value}"
  carries: "carries {name}"
  opened | year opened | opening year | opening date | opened year: "opened on {date}"
  built | year built | construction year | built year: "was built on {date}"
  completed | year completed | completion year | completion date: "was completed on {date}"
  designer | engineer | architect: "was designed by {name}"
  material: "is made of {term}"
  main span | longest span | span length: "has a main span of {amount}"
  spans: "has {count} spans | crosses {value}"
  height: "is {measure} high"
  width: "is {measure} wide"
  clearance: "has a clearance of {amount}"
  lanes: "has {number} lanes"
  daily traffic | vehicles per day | average daily traffic: "carries {number} vehicles a day"
  toll: "has a toll of {amount} | charges a toll"
  condition: "is in {shape} condition | 's condition is {quote}"
  last inspection | last inspected: "was last inspected on {date}"
  cost | construction cost: "cost {amount} to build"
