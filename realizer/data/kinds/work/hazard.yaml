version: 2
noun: hazard
class: record
words: hazard | risk assessment
signs: hazard + likelihood | hazard + control | hazard + who is at risk
subject: "the hazard {@hazard:quote}"
frames:
  hazard: "is described as {quote}"
  who is at risk | people at risk | persons at risk: "affects {term}"
  likelihood: "has a likelihood of {number} | has a {term} likelihood"
  severity: "has a severity of {number} | has {term} severity"
  risk rating | risk score: "has a risk rating of {number} | is rated {term}"
  control | control measures | controls: "has the control measure {quote}"
  owner: "is assigned to {name}"
