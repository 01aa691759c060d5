version: 2
noun: incident
class: record
words: emergency call | dispatch | fire call | ambulance call
signs: call type + response time | dispatched + units
subject: "incident {@id} | the incident"
frames:
  call type | type | nature: "involved {nouns}"
  address | location: "occurred at {name}"
  dispatched | dispatched at | dispatch time: "prompted a dispatch on {date}"
  date: "occurred on {date}"
  priority: "had priority {number} | had {term} priority"
  units | units dispatched | unit | responding units: "was attended by {number} units | was attended by {name}"
  response time: "had a response time of {amount}"
  injuries: "caused {number} injuries"
  transported: "led to a hospital transfer"
  false alarm: "was a false alarm"
  notes | note | comments | remarks: "has the note {quote}"
