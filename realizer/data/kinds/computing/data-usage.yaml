version: 2
noun: line
class: record
words: data usage
signs: data used + minutes used | data used + data cap
subject: "{@line} | the line"
frames:
  line: "is called {name}"
  data used: "has used {amount} of data"
  data cap | cap: "has a data cap of {amount}"
  minutes used: "has used {number} minutes | has used {measure} of calls"
  texts sent: "has sent {number} texts"
  cycle ends: "has a billing cycle ending on {date}"
