version: 2
noun: patrol
class: record
words: security patrol | guard tour
signs: guard + checkpoints scanned | guard + site + round
subject: "{@guard}'s patrol | the patrol"
frames:
  guard | security guard | patrol officer: "was carried out by {name}"
  site | premises | area: "covered {value}"
  date | day | datetime | timestamp: "took place on {date}"
  time | start time: "began at {time}"
  round | round number: "was round {count}"
  checkpoints scanned | checkpoints: "took in {number} checkpoints"
  doors checked: "included checks of {number} doors"
  found | findings | observations: "noted {quote}"
  incidents: "recorded {number} incidents | recorded {nouns}"
  all secure | all clear: "found everything in order"
  notes | note | comments | remarks: "has the note {quote}"
