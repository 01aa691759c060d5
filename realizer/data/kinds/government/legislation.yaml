version: 2
noun: measure
class: work
words: legislation | law | ordinance | regulation
signs: sponsor + introduced | votes for + votes against | cosponsors | sponsor + committee | enacted + jurisdiction | repealed | enacted | sponsor + chamber | votes for + passed
subject: "{@name} | bill {@id}"
frames:
  id | bill number | bill id | bill | number: "({code})"
  type | legislation type: "is {noun}"
  subject | topic | policy area: "{kind} on {term} | concerns {term}"
  sponsor | sponsored by | primary sponsor: "is sponsored by {name}"
  cosponsors | co sponsors: "has {number} cosponsors | is cosponsored by {name}"
  chamber | house: "was introduced in the {name}"
  introduced | date introduced | introduction date: "was introduced on {date}"
  committee: "was referred to the {name} committee"
  votes for | yeas | yes votes | ayes: "received {number} votes in favor[ and {@votes against} against]"
  votes against | nays | no votes | noes: "received {number} votes against"
  abstentions: "had {number} abstentions"
  passed | date passed: "was passed on {date} | has passed"
  signed | date signed: "was signed on {date} | has been signed"
  enacted | year enacted | date enacted: "was enacted on {date}"
  effective date | effective | in force: "takes effect on {date} | is in force"
  jurisdiction: "applies in {value}"
  repealed: "was repealed on {date} | has been repealed"
