version: 2
noun: student
class: person
words: nurse visit | sick bay
signs: student + complaint
subject: "{@student}"
frames:
  student | pupil: "is called {name}"
  date: "was seen on {date}"
  time in | time:
    type: time
    say: "came in at {time}"
  complaint: "complained of {nouns}"
  temperature: "had a temperature of {amount}"
  treatment: "was given {nouns}"
  outcome:
    say:
      - {when: outcome = returned to class, say: "returned to class"}
      - {when: outcome = sent home, say: "was sent home"}
      - "had the outcome {quote}"
  sent home: "was sent home"
  parent called | parent notified | parent contacted: "had a parent contacted"
