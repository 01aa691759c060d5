version: 2
noun: carpool
class: record
words: carpool | car pool | rideshare offer
signs: driver + seats available | driver + riders + seats available
subject: "{@driver}'s carpool"
frames:
  driver: "is driven by {name}"
  from | origin: "goes from {value} to {@to:value} | leaves from {value}"
  to | destination: "goes to {value}"
  days: "runs on {name}"
  date: "runs on {date}"
  departure | departure time | pickup time: "leaves at {time}"
  seats available | seats | seats left | seats free: "has {number} seats available"
  cost per seat | price per seat: "costs {amount} a seat"
  riders | passengers: "carries {name}"
  vehicle | car: "uses a {name}"
  notes | note | comments | remarks: "has the note {quote}"
