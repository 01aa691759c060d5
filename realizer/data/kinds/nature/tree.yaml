version: 2
noun: tree
class: record
words: tree | street tree
signs: species + trunk diameter | species + planted | canopy spread | species + girth | trunk diameter | last pruned | species + height + condition
subject: "tree {@id} | {@name}"
frames:
  id | code | reference: "(ID {code})"
  species | common name: "is {noun}"
  scientific name | latin name | binomial | botanical name: "({name})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  location | park | site: "{kind} in {value} | stands in {value}"
  street: "{kind} on {name} | stands on {name}"
  address: "stands at {name}"
  planted | year planted | planting date | plant date: "was planted on {date}"
  height: "is {measure} tall | has a height of {amount}"
  trunk diameter | dbh: "has a trunk diameter of {amount}"
  diameter: "has a trunk diameter of {amount}"
  girth | circumference: "has a girth of {amount}"
  canopy spread | crown spread | canopy width: "has a canopy spread of {amount}"
  condition | health: "is in {shape} condition | 's condition is {quote}"
  protected: "is protected"
  last inspected | inspection date: "was last inspected on {date}"
  last pruned: "was last pruned on {date}"
