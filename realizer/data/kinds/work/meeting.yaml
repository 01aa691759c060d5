version: 2
noun: meeting
class: event
words: meeting | calendar event | calendar entry
signs: organizer + room + start time | attendees + start time + room | organizer + duration + start time | action items | chair + attendees | mandatory + recorded | attendees + start time + recurring | agenda + attendees | agenda + organizer + start time | organizer + attendees + room | organizer + attendees + start time | attendees + duration + recurring
subject: "{@name} | meeting {@id}"
dated by: date | start time
frames:
  name | title | subject | summary: "is titled {quote}"
  duration | length: "{measure} {kind} | lasts {measure}"
  organizer | organiser | host | organized by: "is organized by {name}"
  chair | facilitator: "is chaired by {name}"
  date | day: "takes place on {date}"
  start time | start | time | starts at: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end | ends at: "ends at {time} | ends on {date}"
  room: "takes place in room {numeral} | takes place in {name}"
  location | venue | place: "takes place at {name}"
  platform: "is held on {name}"
  online | virtual | remote: "is held online"
  attendees | participants: "has {number} attendees | is attended by {name}"
  invitees | invited: "has {number} invitees | is open to {name}"
  agenda | topic | agenda items: "covers {number} agenda items | covers {term}"
  recurring | recurrence | repeats | frequency: "is recurring | repeats {term}"
  mandatory | required: "is mandatory"
  recorded: "is recorded"
  action items: "has {number} action items"
