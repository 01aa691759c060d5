version: 2
noun: volcano
class: place
words: volcano
signs: last eruption | vei | crater diameter + elevation | eruptions | alert level + elevation
subject: "{@name}"
frames:
  status | activity: "{adjective} {kind} | is {adjective}"
  active: "active {kind} | is active"
  type | morphology: "is {noun}"
  location | locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  elevation | height: "rises to {measure} | has an elevation of {amount}"
  crater diameter: "has a crater {measure} across"
  last eruption | last erupted | last eruption year | last known eruption: "last erupted on {date}"
  eruptions: "has had {number} eruptions"
  vei | explosivity index: "has a volcanic explosivity index of {number}"
  alert level: "has an alert level of {name}"
  rock type: "is made of {term}"
  monitored: "is monitored"
