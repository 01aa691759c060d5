version: 2
noun: thesis
class: work
words: thesis | dissertation
signs: author + supervisor | defense date | supervisor + degree + university | author + degree + university | author + degree + department
subject: "{@name}"
frames:
  degree | degree level | level: "{name} {kind} | was written for {noun}"
  author | student | candidate: "{kind} by {name} | was written by {name}"
  field | subject | discipline: "{kind} in {term} | is in the field of {term}"
  university | institution | school: "was written at {value}"
  department: "was written in the {name} department"
  supervisor | advisor | adviser: "was supervised by {name}"
  year: "dates from {date}"
  submitted | submission date: "was submitted on {date}"
  defense date | defended | defence date: "was defended on {date}"
  pages: "has {number} pages"
  grade: "received a grade of {name}"
  language | in language | lang: "is in {name}"
