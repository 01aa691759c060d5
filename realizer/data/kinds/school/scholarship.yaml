version: 2
noun: scholarship
class: work
words: scholarship | bursary
signs: minimum gpa + amount | amount + renewable + deadline | amount + eligibility + deadline | amount + essay required | minimum gpa | amount + renewable + gpa | need based | essay required | awards available | eligibility + amount + provider
subject: "{@name} | {@recipient}'s scholarship"
frames:
  provider | sponsor | funder | offered by | organization: "is offered by {value}"
  amount | value | award amount | award: "is worth {amount}"
  field | field of study | major | subject: "{kind} in {term} | is for study in {term}"
  level | degree level | study level: "is for {term} study"
  eligibility | eligible | open to: "is open to {term}"
  minimum gpa | gpa requirement | required gpa: "requires a GPA of at least {amount}"
  essay required: "requires an essay"
  renewable: "is renewable"
  need based: "is need-based"
  recipient | awarded to: "was awarded to {name}"
  awarded on | award date: "was awarded on {date}"
  gpa: "lists a GPA of {amount}"
  awards available | recipients: "goes to {number} recipients | was awarded to {name}"
  duration | length: "lasts {measure} | has a duration of {amount}"
  deadline | application deadline: "closes to applications on {date}"
  eligible majors | majors | eligible fields: "is open to students of {term}"
