version: 2
noun: class
class: event
words: fitness class | gym class | yoga class | dance class
signs: instructor + studio | instructor + intensity | instructor + spots left | instructor + drop in price | drop in price | intensity + studio | intensity + spots left | instructor + attended + drop ins
subject: "{@name}"
frames:
  duration | length: "{measure} {kind} | lasts {measure}"
  level | difficulty: "{term} {kind} | is at the {term} level"
  type | style | activity | category: "{term} {kind} | covers {term}"
  intensity: "has {term} intensity"
  instructor | teacher | trainer | coach: "is taught by {name}"
  day | weekday | schedule: "meets on {name}[ at {@time:time}]"
  date: "takes place on {date}"
  time | start time | starts at: "starts at {time}"
  studio: "meets in studio {code}"
  gym | location: "meets at {value}"
  capacity | max participants | spots: "has room for {number} people"
  booked | enrolled: "has {number} people booked"
  spots left | spots available | available spots: "has {number} spots left"
  drop in price | drop in fee: "costs {amount} for drop-ins"
  price | cost | list price: "costs {amount} | is {adjective}"
  room: "meets in room {count} | meets in {name}"
  attended: "drew {number} people"
  drop ins: "drew {number} drop-ins"
