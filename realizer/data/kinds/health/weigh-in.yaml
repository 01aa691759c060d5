version: 2
noun: person
class: person
words: weigh in | weight log | body measurement
signs: weight + body fat + date | weight + goal weight | weight + waist + date | weight + body fat + goal weight
subject: "{@person} | {@name}"
frames:
  person | client | user | member: "is called {name}"
  weight: "weighed {amount}[ on {@date:date}]"
  date: "was measured on {date}"
  body fat:
    type: percent
    say: "had {amount} body fat"
  waist: "had a waist of {amount}"
  muscle mass: "had {amount} of muscle mass"
  bmi: "had a BMI of {amount}"
  goal weight | target weight | goal: "has a goal weight of {amount}"
  coach: "is coached by {name}"
  notes | note | comments | remarks: "has the note {quote}"
