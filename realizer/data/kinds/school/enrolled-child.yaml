version: 2
noun: child
class: person
words: daycare enrollment | nursery register
signs: days attending | child + room + parent | child + age + room + allergies
subject: "{@child} | {@name}"
frames:
  child | child name: "is called {name}"
  age: "is {number} years old | is {measure} old"
  room | classroom | group: "is in room {numeral} | is in the {name} room"
  days attending | days | attendance days: "attends {number} days | attends on {name}"
  start date | enrolled: "has a start date of {date}"
  parent | parent name: "has {name} as a parent"
  guardian: "has {name} as a guardian"
  key worker | teacher: "is cared for by {name}"
  allergies | allergy: "is allergic to {term} | has allergies"
  weekly fee: "has a weekly fee of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
