version: 2
noun: stoppage
class: record
words: downtime event | stoppage
signs: line + minutes lost | machine + minutes lost
subject: "the stoppage on {@line} | the stoppage of {@machine}"
frames:
  line: "affected {name}"
  machine: "affected {name}"
  started | start time: "began at {time} | began on {date}"
  minutes lost: "cost {number} minutes | cost {measure}"
  reason | cause: "was caused by {nouns}"
  operator: "had {name} as operator"
  planned: "was planned"
