version: 2
noun: student
class: person
words: attendance | attendance record | roll call
signs: student + present | student + excused | student + minutes late
subject: "{@student} | {@name}"
frames:
  student | student name: "is called {name}"
  present | attended: "was present[ on {@date:date}]"
  absent: "was absent[ on {@date:date}]"
  status | attendance: "was {term}[ on {@date:date}]"
  date: "was marked on {date}"
  class | course: "is in class {numeral} | is enrolled in {name}"
  period: "was marked in period {code}"
  grade: "is in grade {code}"
  teacher: "is taught by {name}"
  arrival time | time in | arrived at: "arrived at {time}"
  minutes late: "was {number} minutes late"
  late | tardy: "was late"
  excused: "was excused"
  reason: "has {quote} listed as the reason"
  parent notified: "had a parent notified"
  notes | note | comments | remarks: "has the note {quote}"
