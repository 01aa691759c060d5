version: 2
noun: offer
class: record
words: job offer | offer letter
signs: candidate + signing bonus | candidate + base salary + accepted
subject: "the offer to {@candidate}"
frames:
  candidate: "was made to {name}"
  role | position | job title: "is for the {name} position"
  base salary | salary: "includes a base salary of {amount}"
  signing bonus | sign on bonus: "includes a signing bonus of {amount}"
  equity: "includes {amount} in equity"
  start date: "has a start date of {date}"
  expires | respond by: "expires on {date}"
  accepted: "has been accepted"
