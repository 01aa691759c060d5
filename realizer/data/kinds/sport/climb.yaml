version: 2
noun: climb
class: record
words: climb | climbing log | climbing route | boulder problem
signs: crag + grade | climber + grade | grade + setter
subject: "{@route} | {@name}"
frames:
  route | problem | route name: "is called {name}"
  grade:
    type: code
    say: "{code} {kind} | is graded {code}"
  crag | wall | area | gym | location: "{kind} at {value} | is at {value}"
  style | type: "is a {term} route"
  height | length: "is {measure} long"
  pitches: "has {number} pitches"
  bolts: "has {number} bolts"
  setter | set by: "was set by {name}"
  hold color | color: "uses {term} holds"
  climber: "was attempted by {name}[ on {@date:date}]"
  date: "was attempted on {date}"
  attempts | tries: "took {number} attempts"
  sent | completed | topped: "was completed"
  notes | note | comments | remarks: "has the note {quote}"
