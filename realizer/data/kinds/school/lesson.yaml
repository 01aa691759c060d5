version: 2
noun: lesson
class: record
words: lesson | tutoring session | music lesson | driving lesson | private lesson
signs: student + tutor | student + instructor + date | student + instrument + teacher | student + tutor + skills | student + worked on | student + tutor + topic | student + tutor + lesson number | student + tutor + duration | student + tutor + stage
subject: "{@student}'s lesson with {@tutor} | {@student}'s lesson"
dated by: date
headline:
  - "{@student} has a lesson with {@tutor} on {@date:date}[ at {@time:time}]"
frames:
  student | pupil | learner | rider | swimmer | child: "is for {name}"
  stage: "is at stage {code}"
  lesson number:
    type: code
    say: "is number {code}"
  tutor | teacher | instructor | coach: "is taught by {name}"
  subject | language: "is in {term}"
  instrument: "is on the {term}"
  topic | topics | focus | skills practiced: "covers {term}"
  skills | maneuvers | manoeuvres: "covers {term}"
  worked on | practiced | practised: "covers {term}"
  pony | horse: "is on {name}"
  arena: "is in the {term} arena"
  piece: "covers {quote}"
  level: "is at the {term} level"
  date | lesson date | session date: "is on {date}"
  day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  location: "is at {value}"
  online | remote: "is online"
  hourly rate: "costs {amount} an hour"
  rate: "has a rate of {amount}"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  homework | homework assigned | homework set: "comes with the homework {quote} | comes with homework"
  attended: "was attended"
  notes | note | comments | remarks: "has the note {quote}"
  hours: "lasted {number} hours | lasted {measure}"
