version: 2
noun: session
class: event
words: talk | webinar | workshop | lecture | seminar | education event
signs: speaker + room | speaker + track | speaker + duration + date | materials included | speaker + date + time | speaker + time | track + level + conference
subject: "{@name}"
dated by: date
frames:
  duration | length: "{measure} {kind} | lasts {measure}"
  level | audience level: "{term} {kind} | is at the {term} level"
  type | format: "is {noun}"
  topic | subject: "{kind} on {term} | covers {term}"
  speaker | presenter | lecturer: "is presented by {name}"
  facilitator | instructor | host | leader | teacher: "is led by {name}"
  conference: "is part of {name}"
  track: "is in the {name} track"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  room | hall: "takes place in room {count} | takes place in {name}"
  venue | site | place: "takes place at {value}[ in {@city:value}]"
  city | town | host city: "takes place in {value}"
  location: "takes place at {value}"
  platform: "is held on {name}"
  capacity | seats | max participants: "has room for {number} people"
  registered | registrations | registrants: "has {number} people registered"
  attendees: "has {number} attendees"
  materials included: "includes materials"
  recorded | recording available | will be recorded | is recorded: "is recorded"
  livestreamed: "is livestreamed"
  audience: {say: [{when: audience = general, say: "is for a general audience"}, "is intended for {term}"]}
  spots left | places left | seats left: "has {number} places left"
  hands on: "is hands-on"
  price | fee | cost: "costs {amount} | is {adjective}"
  slides | slides available | slides submitted: "has slides"
