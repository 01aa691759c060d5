version: 2
noun: service
class: event
words: bus service | coach service
signs: operator + origin + destination + seats left
subject: "the {@operator} service | service {@id}"
dated by: date
frames:
  operator | company: "is run by {name}"
  origin | departs from | from: "runs from {value} to {@destination:value} | leaves from {value}"
  destination | arrives at | to: "runs to {value}"
  date | travel date: "leaves on {date}"
  departure | departure time | departs: "leaves at {time} | leaves on {date}"
  bay | stand: "leaves from bay {code}"
  arrival | arrival time | arrives: "arrives at {time} | arrives on {date}"
  duration | journey time: "takes {measure}"
  seats left | seats available: "has {number} seats left"
  price | fare: "costs {amount}"
