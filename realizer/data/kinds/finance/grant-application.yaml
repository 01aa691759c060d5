version: 2
noun: application
class: record
words: grant application | funding application
signs: funder + amount requested
subject: "{@organization}'s application | application {@id}"
frames:
  organization | applicant: "was made by {name}"
  funder | foundation: "is to {value}"
  program | project | purpose: "is for {quote}"
  amount requested | requested: "asks for {amount}"
  amount awarded | awarded: "was awarded {amount}"
  submitted | date submitted: "was submitted on {date}"
  decision date: "is due for a decision on {date}"
  due date | due | deadline | due by: "is due on {date}"
  notes | note | comments | remarks: "has the note {quote}"
