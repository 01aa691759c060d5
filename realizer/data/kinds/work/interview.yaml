version: 2
noun: interview
class: record
words: interview | job interview
signs: candidate + interviewer + date
subject: "{@candidate}'s interview"
dated by: date
frames:
  candidate | candidate name: "is for {name}"
  position | role: "is for the {name} position"
  interviewer | interviewers | panel: "is conducted by {name}"
  date | interview date: "takes place on {date}"
  day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  round | stage: "is in round {number} | is at the {term} stage"
  format: "is held by {term}"
  remote: "is remote"
  score: "earned a score of {amount}"
  recommendation: "led to the recommendation {quote}"
  notes | note | comments | remarks: "has the note {quote}"
