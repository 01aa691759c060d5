version: 2
noun: incident
class: record
words: incident | injury report | accident report | safety incident | near miss
signs: employee + injury | injury + days lost | first aid + injury | what happened + corrective action | what happened + injuries | employee + incident + first aid | location + reported by + police called | location + severity + reported by | lost time
subject: "{@employee}'s incident | incident {@id}"
headline:
  - "{@employee} suffered {@injury:nouns}[ on {@date:date}]"
frames:
  employee | injured person | person | worker | name | student | child | pupil | resident: "involved {name}"
  injury | injury type: "resulted in {nouns}"
  body part: "affected the {term}"
  date | incident date: "occurred on {date}"
  time: "occurred at {time}"
  location | area: "occurred in the {term}"
  cause: "was caused by {nouns}"
  severity: "was rated {term}"
  first aid | first aid given: "was treated with {nouns} | required first aid"
  hospitalized: "led to a hospital stay"
  days lost | lost days | days off: "cost {number} working days"
  reported to | supervisor: "was reported to {name}"
  witness: "was witnessed by {name}"
  recordable | osha recordable: "is recordable"
  what happened: "is described as {quote}"
  reported by: "was reported by {name}"
  injuries: "caused {number} injuries | caused {nouns}"
  corrective action | action taken: "led to the action {quote}"
  incident: "is described as {quote}"
  type | incident type: "was classed as {quote}"
  police called: "was reported to the police"
  parent informed | parent notified: "was reported to a parent"
  notes | note | comments | remarks: "has the note {quote}"
  date reported | reported date | reported on: "was reported on {date}"
  description | details: "is described as {quote}"
  lost time | lost time injury: "caused lost time"
  department: "occurred in the {name} department"
