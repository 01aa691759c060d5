version: 2
noun: metric
class: record
words: kpi | metric
signs: metric + target + actual
subject: "the metric {@metric:quote} | the metric {@name:quote}"
frames:
  metric | kpi | indicator: "is called {name}"
  actual | actual value: "stands at {amount}[ against a target of {@target:amount}]"
  target | goal: "has a target of {amount}"
  last month: "stood at {amount} last month"
  last year: "stood at {amount} last year"
  owner | accountable: "is owned by {name}"
  trend: "'s trend is {term}"
  period | quarter | month: "is reported for {name}"
