version: 2
noun: report card
class: record
words: report card
signs: student + term + math + english | student + math + reading
subject: "{@student}'s report card"
frames:
  student | name: "is for {name}"
  term | semester: "covers {name}"
  teacher: "was written by {name}"
  math | maths: "shows {code} in math"
  english: "shows {code} in English"
  reading: "shows {code} in reading"
  writing: "shows {code} in writing"
  science: "shows {code} in science"
  history: "shows {code} in history"
  art: "shows {code} in art"
  absences | days absent: "lists {number} absences"
  notes | note | comments | remarks: "has the note {quote}"
