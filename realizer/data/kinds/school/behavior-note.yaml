version: 2
noun: incident
class: record
words: behavior report | discipline record
signs: student + behavior | student + consequence
subject: "the incident involving {@student}"
frames:
  student | pupil: "involved {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  location | place | site | venue: "took place at {value}"
  behavior | infraction | offense: "concerned {quote}"
  reported by | teacher: "was reported by {name}"
  consequence | action taken: "led to {nouns}"
  parent contacted | parent notified: "was reported to a parent"
  notes | note | comments | remarks: "has the note {quote}"
