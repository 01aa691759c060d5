version: 2
noun: river
class: place
words: river gauge | stream gauge
signs: river + level + flood stage | flood stage | gauge + level + trend
subject: "{@river} | the river at {@gauge}"
frames:
  river: "is called {name}"
  level | water level | gauge height: "stands at {amount}[ at {@gauge}]"
  gauge: "is measured at {name}"
  trend: "is {term}"
  flow | discharge: "has a flow of {amount}"
  flood stage: "has a flood stage of {amount}"
  read at: "was read at {time} | was read on {date}"
  flood alert: "is under a flood alert"
