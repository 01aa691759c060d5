version: 2
noun: unit
class: record
words: fire extinguisher | extinguisher | smoke detector | smoke alarm | safety equipment | defibrillator
signs: seal intact | last inspected + next inspection + type | last tested + battery replaced | pressure ok
subject: "unit {@id} | {@name}"
frames:
  id | asset id | tag: "(ID {code})"
  type: "is a {term} unit"
  location: "is located at the {term}"
  building: "is in {value}"
  capacity | size: "has a capacity of {amount}"
  last inspected | last inspection | last checked: "was last inspected on {date}"
  last tested: "was last tested on {date}"
  inspector | inspected by | checked by: "was inspected by {name}"
  next inspection | next due | inspection due: "is next due for inspection on {date}"
  seal intact: "has an intact seal"
  pressure ok: "has the right pressure"
  battery replaced: "had a new battery on {date}"
  passed: "passed its inspection"
  needs replacement: "needs replacing"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  notes | note | comments | remarks: "has the note {quote}"
