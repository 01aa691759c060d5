version: 2
noun: booking
class: record
words: room booking | court booking | desk booking | facility booking
signs: room + booked by | court + booked by | desk + booked by
subject: "{@booked by}'s booking"
dated by: date
headline:
  - "{@booked by} has a booking for {@room}[ on {@date:date}]"
  - "{@booked by} has a booking for court {@court:numeral}[ on {@date:date}]"
frames:
  booked by | reserved by: "was made by {name}"
  room | facility | space | resource: "is for {name}"
  court: "is for {name}"
  desk: "is for desk {code}"
  date: "is for {date}"
  start | start time | from:
    type: time
    say: "runs from {time} to {@end:time} | starts on {date}"
  end | end time | to:
    type: time
    say: "ends on {date}"
  duration: "lasts {measure}"
  purpose | event: "is for {noun} | is for {nouns}"
  attendees | people | players | headcount: "is for {number} people"
  catering | catering required: "includes catering"
  equipment: "includes {nouns}"
  recurring: "is recurring"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
