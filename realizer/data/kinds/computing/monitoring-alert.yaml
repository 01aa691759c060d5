version: 2
noun: alert
class: record
words: monitoring alert | alarm
signs: metric + threshold | threshold + acknowledged
subject: "the {@name:quote} alert | alert {@id} | the alert"
frames:
  name | alert | alert name: "is called {quote}"
  metric: "watches {term}"
  host | service | resource: "concerns {name}"
  triggered | triggered at | fired at: "fired on {date}"
  value | current value: "shows a value of {amount}[ against a threshold of {@threshold:amount}]"
  threshold: "has a threshold of {amount}"
  severity: "has {term} severity"
  acknowledged: "has been acknowledged"
  acknowledged by: "was acknowledged by {name}"
  resolved: "has been resolved"
  notes | note | comments | remarks: "has the note {quote}"
