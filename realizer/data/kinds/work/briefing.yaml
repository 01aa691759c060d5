version: 2
noun: session
class: event
words: toolbox talk | safety briefing | safety talk
signs: topic + led by + attendees
subject: "the session on {@topic:quote}"
dated by: date
frames:
  topic: "covers {term}"
  led by | given by | delivered by: "is led by {name}"
  site | job site: "takes place at {name}"
  date: "takes place on {date}"
  duration: "lasts {measure}"
  attendees: "has {number} attendees | is attended by {name}"
