version: 2
noun: placement
class: record
words: work placement | work experience
signs: student + employer + start date | student + employer + supervisor
subject: "{@student}'s placement"
frames:
  student | pupil | trainee | intern: "is for {name}"
  employer | host company | host employer: "is with {name}"
  start date | starts | start: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | end: "ends on {date}"
  days: "lasts {number} days"
  weeks: "lasts {number} weeks"
  supervisor | workplace supervisor: "is supervised by {name}"
  insurance checked: "has had its insurance checked"
