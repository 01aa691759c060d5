version: 2
noun: geocache
class: record
words: geocache | cache
signs: difficulty + terrain + hidden by | hidden by + finds | difficulty + terrain + finder
subject: "{@name}"
frames:
  size | container size: "{term} {kind} | is {term}"
  hidden by | owner: "was hidden by {name}"
  hidden | hidden on: "was hidden on {date}"
  difficulty: "has a difficulty rating of {amount}"
  terrain: "has a terrain rating of {amount}"
  finds: "has been found {number} times"
  last found: "was last found on {date}"
  hint: "has the hint {quote}"
  finder | found by: "was found by {name}"
  log dry: "has a dry logbook"
  left | item left: "received {nouns}"
  notes | note | comments | remarks: "has the note {quote}"
