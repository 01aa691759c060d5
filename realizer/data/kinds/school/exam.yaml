version: 2
noun: exam
class: event
words: exam | examination | quiz | assessment
signs: questions + duration | passing score + duration | questions + passing score | proctor | open book | passing score | questions + format | calculator allowed
subject: "{@name} | the {@subject} exam | the {@course} exam | exam {@id}"
dated by: date
frames:
  id | code | reference: "(ID {code})"
  subject: "{term} {kind} | covers {term}"
  course | class | module: "{kind} for {name} | is part of {name}"
  format | type: "{term} {kind} | is {adjective}"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  room | hall | location | venue: "takes place in room {count} | takes place in {value}"
  duration | time limit | length: "lasts {measure} | has a duration of {amount}"
  questions | items: "has {number} questions"
  total marks | max score | max marks | points | points possible: "is worth {number} points"
  passing score | pass mark | passing marks | passing grade: "has a passing score of {amount}"
  weight | weighting: "has a weight of {amount}"
  open book: "is open-book"
  calculator allowed | calculator: "allows calculators"
  attempts allowed | max attempts: "allows {number} attempts"
  candidates | registered: "has {number} candidates"
  proctor | invigilator: "is proctored by {name}"
  fee | cost: "costs {amount}"
  valid years: "is valid for {measure} | is valid for {number} years"
  issued by: "is issued by {value}"
