version: 2
noun: route
class: place
words: climbing route
signs: pitches + grade | bolted + grade
subject: "{@name} | {@route}"
frames:
  route: "is called {name}"
  pitches: "{count}-pitch {kind} | has {number} pitches"
  crag: "is at {value}"
  grade: "is graded {code}"
  rock | rock type: "is on {term}"
  length: "is {measure} long"
  bolted: "is bolted"
  bolts: "has {number} bolts"
  first ascent: "was first climbed in {year} | was first climbed by {name}"
