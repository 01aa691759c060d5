version: 2
noun: risk
class: record
words: risk | risk register
signs: likelihood + impact | impact + mitigation
subject: "the risk {@name:quote} | risk {@id}"
frames:
  category: "is in the {term} category"
  likelihood | probability: "has a likelihood of {amount} | has a {term} likelihood"
  impact: "has an impact score of {amount} | has a {term} impact"
  score: "has a score of {amount}"
  owner: "is owned by {name}"
  mitigation | mitigation plan: "has the mitigation {quote}"
  review date: "is due for review on {date}"
