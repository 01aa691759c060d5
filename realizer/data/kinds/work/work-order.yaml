version: 2
noun: work order
class: record
words: work order | maintenance request | repair request | job | request
signs: technician + scheduled date | asset + technician | issue + technician | unit + issue + priority | tenant + issue | asset + priority + labor hours | technician + priority | issue + interval + scheduled date
subject: "work order {@id} | the work order for {@asset} | {@tenant}'s maintenance request"
frames:
  issue | problem | description | title | task | issue description | request: "concerns {quote}"
  asset | equipment | machine: "is for {name}"
  type | category | trade: "is for {term} work"
  property | location | site | address | building: "is at {name}"
  unit | apartment: "is for unit {code}"
  tenant | resident: "was raised by {name}"
  requested by | reported by | customer | requester: "was raised by {name}"
  reported date | created date | date | request date | reported | submitted: "was raised on {date}"
  priority | urgency: "has {term} priority"
  technician | assigned to | assignee | contractor | vendor: "is assigned to {name}"
  scheduled date | scheduled | scheduled for | visit date: "is scheduled for {date}"
  interval: "repeats every {measure}"
  shutdown needed | shutdown required: "requires a shutdown"
  urgent: "is urgent"
  due date | due: "is due on {date}"
  parts | parts used | materials: "calls for {nouns}"
  estimated hours: "is estimated at {number} hours | is estimated at {measure}"
  labor hours | hours: "took {number} hours of labor | took {measure} of labor"
  estimated cost: "has an estimated cost of {amount}"
  cost | total cost: "costs {amount}"
  completed | completed date | completion date: "was completed on {date} | has been completed"
  permission to enter | entry permission | ok to enter | entry allowed: "includes permission to enter"
  emergency: "is an emergency"
  id | wo number | wo | wo no: "({code})"
