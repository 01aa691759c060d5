version: 2
noun: index
class: record
words: market index | stock index
signs: advancers + decliners
subject: "the {@index} | {@name}"
frames:
  index: "is called {name}"
  level: "stands at {amount}"
  change: "has a change of {amount}"
  advancers: "has {number} advancing stocks"
  decliners: "has {number} declining stocks"
  top gainer: "has {name} as its top gainer"
  top loser: "has {name} as its top loser"
