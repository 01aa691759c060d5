version: 2
noun: candidate
class: person
words: belt grading | grading | spelling test | dance exam
signs: candidate + testing for | candidate + correct + missed words | candidate + mark + result | candidate + paper + seat | scout + badge
subject: "{@candidate} | {@scout}"
frames:
  candidate | student | pupil: "is called {name}"
  scout: "is called {name}"
  patrol: "is in the {name} patrol"
  badge: "earned the {name} badge[ on {@awarded:date}]"
  awarded | awarded on: "received the award on {date}"
  art | martial art: "trains in {term}"
  current belt: "held the {term} belt"
  testing for: "was tested for the {term} belt"
  style | instrument: "was examined in {term}[ at grade {@grade:code}]"
  grade: "was entered at grade {numeral} | received a grade of {code}"
  paper: "is entered for {name}"
  hall: "is placed in the {term}"
  seat: "has seat {code}"
  extra time: "has {amount} extra time | has extra time"
  week: "was tested in week {code}"
  examiner | assessor: "was assessed by {name}"
  correct: "got {number} out of {@total:number} right | got {number} right"
  total | out of: "was marked out of {number}"
  missed words: "missed {quote}"
  mark: "received a mark of {amount}"
  result: "received the result {quote}"
  passed: "passed"
