version: 2
noun: detention
class: record
words: detention
signs: student + reason + set by | student + set by + attended
subject: "{@student}'s detention"
frames:
  student | pupil: "is for {name}"
  form | class | homeroom: "is listed under class {code}"
  reason: "was given for {term}"
  set by | assigned by | issued by: "was given by {name}"
  date: "was set for {date}"
  length | duration | minutes: "is for {measure} | is for {number} minutes"
  attended | served: "has been served"
  notes | note | comments | remarks: "has the note {quote}"
