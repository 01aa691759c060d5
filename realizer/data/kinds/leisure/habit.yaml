version: 2
noun: habit
class: record
words: habit | habit tracker
signs: habit + streak | habit + completed
subject: "the habit {@habit:quote} | the habit {@name:quote}"
frames:
  habit: "is {quote}"
  user | person: "is tracked by {name}"
  frequency: "is tracked {term}"
  completed | done: "was completed[ on {@date:date}]"
  date: "was logged on {date}"
  actual | progress: "reached {amount} against a target of {@target:amount} | reached {amount}"
  target | goal: "has a target of {amount}"
  streak | current streak | streak days: "has a {measure} streak | has a {count}-day streak"
  longest streak | best streak: "has a best streak of {measure} | has a best streak of {number} days"
  reminder | reminder time: "has a reminder at {time} | has a reminder"
  notes | note | comments | remarks: "has the note {quote}"
