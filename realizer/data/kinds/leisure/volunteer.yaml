version: 2
noun: volunteer
class: person
words: volunteer
signs: hours volunteered + role | availability + background check | role + shift + hours | skills + availability + hours | background check + role | role + availability + hours
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  organization | charity | site: "{kind} with {value} | volunteers with {value}"
  role | position | assignment: "serves as {noun}"
  program | project | team: "helps with {name}"
  start date | joined | since: "started on {date}"
  hours volunteered | volunteer hours | hours logged | hours served: "has volunteered {measure} | has volunteered {number} hours"
  hours: "has logged {measure} | has logged {number} hours"
  hours per week | weekly hours: "volunteers {number} hours a week | volunteers {measure} a week"
  shift: "works the {term} shift"
  availability | available days: "is available on {term}"
  skills: "has skills in {term}"
  languages: "speaks {name}"
  background check | background checked: "has had a background check"
  trained | training completed: "has completed the training"
