version: 2
noun: lighthouse
class: place
words: lighthouse
signs: focal height | light range | first lit | automated + height | light range + height | steps + automated
subject: "{@name}"
frames:
  height | tower height: "{measure} {kind} | is {measure} tall"
  material | construction: "{term} {kind} | is built of {term}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  built | year built | construction year | built year: "was built on {date}"
  completed | year completed | completion year | completion date: "was completed on {date}"
  first lit | year first lit: "was first lit on {date}"
  automated | year automated: "was automated on {date} | is automated"
  focal height: "has a focal height of {amount}"
  light range: "has a range of {amount}"
  range: "has a range of {amount}"
  lens: "has a {name} lens"
  steps: "has {number} steps"
  active | operational: "is in operation"
  open to public | open to visitors: "is open to the public"
