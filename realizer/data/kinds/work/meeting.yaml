version: 2
noun: meeting
class: event
words: meeting | calendar event | calendar entry
signs: organizer + room + start time | attendees + start time + room | organizer + duration + start time | action items | chair + attendees | mandatory + recorded | attendees + start time + recurring | agenda + attendees | agenda + organizer + start time | organizer + attendees + room | organizer + attendees + start time | attendees + duration + recurring | chair + minutes approved | manager + agenda | note taker | all day + calendar | attendees + decision
subject: "{@name} | meeting {@id} | the meeting on {@topic:quote}"
dated by: date | start time
frames:
  name | title | subject | summary: "is titled {quote}"
  duration | length: "{measure} {kind} | lasts {measure}"
  organizer | organiser | host | organized by: "is organized by {name}"
  chair | facilitator: "is chaired by {name}"
  date | day | held on | start date: "takes place on {date} | takes place on {name}"
  all day: "lasts all day"
  start time | start | time | starts at: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end | ends at: "ends at {time} | ends on {date}"
  room: "takes place in room {numeral} | takes place in {name}"
  location | venue | place: "takes place at {name}"
  platform: "is held on {name}"
  online | virtual | remote: "is held online"
  attendees | participants | present | attendee count: "has {number} attendees | is attended by {name}"
  absent | apologies: "is missed by {number} people | is missed by {name}"
  invitees | invited: "has {number} invitees | is open to {name}"
  agenda | topic | agenda items: "covers {term}"
  decision: "led to the decision {quote}"
  note taker | minute taker: "has {name} as note taker"
  minutes approved: "has approved minutes"
  calendar: "is on the {name} calendar"
  recurring | recurrence | repeats | frequency: "is recurring | repeats {term}"
  mandatory | required: "is mandatory"
  recorded: "is recorded"
  action items: "has {number} action items"
