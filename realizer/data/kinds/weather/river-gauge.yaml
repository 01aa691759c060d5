version: 2
noun: river
class: place
words: river gauge | stream gauge
signs: river + level + flood stage | flood stage
subject: "the {@river} | the {@gauge} gauge"
frames:
  river: "is called {name}"
  level | water level | gauge height: "stands at {amount}[ at {@gauge}]"
  gauge: "is measured at {name}"
  trend: "is {term}"
  flow | discharge: "has a flow of {amount}"
  flood stage: "has a flood stage of {amount}"
