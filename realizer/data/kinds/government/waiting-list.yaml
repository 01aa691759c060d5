version: 2
noun: applicant
class: person
words: waiting list | waitlist
signs: applicant + position + joined | applicant + position + waiting for
subject: "{@applicant}"
frames:
  applicant: "is called {name}"
  waiting for: "is waiting for {name}"
  list: "is on the {term} list"
  position: "is number {count} in line"
  joined | date joined: "joined the list on {date}"
  still interested: "is still interested"
