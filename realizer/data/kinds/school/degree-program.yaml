version: 2
noun: program
class: work
words: degree program | study program | educational occupational program | academic program
signs: degree + tuition | degree + duration + credits | degree + application deadline | degree + university + duration | degree + credits | degree + university + language | application deadline + duration + mode | degree + mode + duration | credits + intake | minimum ielts | average gmat
subject: "{@name}"
frames:
  degree | degree level | award | qualification: "leads to {noun}"
  university | institution | school | provider: "{kind} at {value} | is offered by {value}"
  department | faculty: "is run by the {name} department"
  duration | length | time to complete: "{measure} {kind} | takes {measure}"
  credits | credits required | ects: "requires {number} credits"
  mode | study mode | format: "{term} {kind} | is {adjective}"
  language: "is taught in {name}"
  tuition | fee | cost: "costs {amount}"
  annual tuition | tuition per year: "costs {amount} a year"
  places | seats: "has {number} places"
  accredited: "is accredited"
  application deadline | deadline: "accepts applications until {date}"
  start date: "starts on {date}"
  intake: "has an intake in {name}"
  minimum ielts: "requires an IELTS score of at least {amount}"
  average gmat: "has an average GMAT score of {number}"
  cohort size: "has a cohort of {number}"
