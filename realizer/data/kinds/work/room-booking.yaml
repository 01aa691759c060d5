version: 2
noun: booking
class: record
words: room booking | court booking | desk booking | facility booking
signs: room + booked by | court + booked by | desk + booked by | desk + booked by + date | court + players + slot
subject: "{@booked by}'s booking | the booking of court {@court:numeral}"
dated by: date
headline:
  - "{@booked by} has booked {@room}[ from {@start:time} to {@end:time}][ on {@date:date}]"
  - "{@booked by} has booked court {@court:numeral}[ on {@date:date}]"
  - "{@booked by} has booked desk {@desk:code}[ on {@date:date}]"
frames:
  booked by | reserved by | employee: "was made by {name}"
  office | building: "is at {name}"
  room | facility | space | resource: "is for {name}"
  court: "is for court {numeral} | is for {name}"
  desk: "is for desk {code}"
  date | day: "is for {date}"
  start | start time | from:
    type: time
    say: "runs from {time} to {@end:time} | starts on {date}"
  end | end time | to | until:
    type: time
    say: "ends on {date}"
  slot | time slot: "is for {name}"
  checked in: "has been checked in"
  duration: "lasts {measure}"
  purpose | event: "is for {noun} | is for {nouns}"
  attendees | people | headcount: "is for {number} people | is for {name}"
  players: "is for {number} players | is for {name}"
  sport: "is for {term}"
  catering | catering required: "includes catering"
  equipment: "includes {nouns}"
  recurring: "is recurring"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
