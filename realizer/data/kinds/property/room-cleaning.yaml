version: 2
noun: room
class: record
words: room cleaning | housekeeping | changeover
signs: room + attendant + linen changed | room + attendant + minutes | cleaner + mopped | beds made + next arrival
subject: "room {@room:numeral} | {@room} | {@cottage}"
frames:
  room | restroom | room number: "(room {code})"
  cottage: "is called {name}"
  attendant | housekeeper: "was cleaned by {name}[ on {@date:date}][ at {@time:time}]"
  cleaner | cleaned by: "was cleaned by {name}[ on {@date:date}][ at {@time:time}]"
  date: "was cleaned on {date}"
  time: "was cleaned at {time}"
  type | clean type: "had a {term} clean"
  minutes | duration: "took {measure} | took {number} minutes"
  guests left:
    type: time
    say: "was vacated at {time}"
  next arrival:
    type: time
    say: "has its next arrival at {time}"
  beds made: "had {number} beds made"
  linen changed: "got fresh linen"
  mopped: "was mopped"
  vacuumed: "was vacuumed"
  restocked: "was restocked with {term} | was restocked"
  inspected: "has been inspected"
