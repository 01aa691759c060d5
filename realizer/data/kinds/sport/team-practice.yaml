version: 2
noun: practice
class: event
words: team practice
signs: coach + drills
subject: "the {@team} practice | the practice"
dated by: date
frames:
  team: "is for {name}"
  coach: "is led by {name}"
  date: "takes place on {date}"
  drills: "covers {term}"
  attendance: "has an attendance of {amount}"
