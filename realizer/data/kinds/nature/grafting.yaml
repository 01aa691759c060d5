version: 2
noun: scion
class: record
words: grafting | graft
signs: scion + rootstock
subject: "{@scion}"
frames:
  scion: "is called {name}"
  rootstock: "was grafted onto {name}[ on {@date:date}]"
  date: "was grafted on {date}"
  technique | method: "was joined by the {term} method"
  grafted: "was used for {number} grafts"
  taken: "gave {number} successful grafts"
