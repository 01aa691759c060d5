version: 2
noun: incident
class: record
words: emergency call | dispatch | fire call | ambulance call
signs: call type + response time | dispatched + units | paged at + crew | paged at + turnout
subject: "incident {@id} | the incident"
frames:
  call type | type | nature | incident: "involved {nouns}"
  address | location: "occurred at {name}"
  dispatched | dispatched at | dispatch time: "prompted a dispatch on {date}"
  date: "occurred on {date}"
  priority: "had priority {number} | had {term} priority"
  units | units dispatched | unit | responding units: "was attended by {number} units | was attended by {name}"
  response time: "had a response time of {amount}"
  injuries: "caused {number} injuries"
  transported: "led to a hospital transfer"
  false alarm: "was a false alarm"
  paged at | paged: "prompted a page at {time} | prompted a page on {date}"
  crew: "was attended by a crew of {number} | was attended by {name}"
  turnout | turnout minutes | turnout time: "had a turnout time of {measure} | had a turnout time of {number} minutes"
  officer in charge: "had {name} as officer in charge"
  notes | note | comments | remarks: "has the note {quote}"
