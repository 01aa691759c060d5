version: 2
noun: request
class: record
words: maintenance request | tenant request | snag
signs: problem + permission to enter | tenant + problem + urgency | problem + trade + room | tenant + unit + problem
subject: "{@tenant}'s request | the request for unit {@unit:code}"
frames:
  tenant | resident | from: "comes from {name}"
  raised by | reported by: "was raised by {name}"
  unit | apartment | flat: "is for unit {code}"
  plot: "is for plot {code}"
  room: "concerns the {term}"
  problem | issue | defect: "reports {quote}"
  date | submitted | reported: "was made on {date}"
  urgency: "is marked {quote}"
  trade: "calls for {helper} | is listed under {term}"
  permission to enter: "gives permission to enter"
  pets at home: "mentions {nouns} at home | mentions pets at home"
  fixed | resolved: "has been resolved"
  notes | note | comments | remarks: "has the note {quote}"
