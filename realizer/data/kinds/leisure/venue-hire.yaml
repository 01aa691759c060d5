version: 2
noun: booking
class: record
words: hall booking | venue hire | hall hire | party booking | minibus booking
signs: hirer + room | hirer + date + time | group + going to + passengers | hirer + room + hours | member + room + credits used | band + room + hours | band + venue + load in | hirer + purpose + attendees
subject: "the booking for {@hirer} | the booking for {@group} | {@member}'s booking | the booking for {@band}"
dated by: date
frames:
  hirer | hired by: "is for {name}"
  group | organization: "is for {name}"
  member: "is for {name}"
  band: "is for {name}"
  room | hall | space | studio: "is for room {numeral} | is for {numbered} | is for the {term}"
  venue: "is at {value}"
  going to | destination: "covers a trip to {value}"
  purpose | event | occasion: "is for {nouns}"
  date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  slot | time slot: "is in the {code} slot"
  depart | departure time:
    type: time
    say: "starts at {time}"
  load in:
    type: time
    say: "has load-in at {time}"
  sound check:
    type: time
    say: "has a sound check at {time}"
  duration | time taken | time spent: "lasts {measure}"
  minutes | mins | length minutes | length min | length mins | duration min | duration mins: "lasts {measure} | lasts {number} minutes"
  hours: "lasts {measure} | lasts {number} hours"
  sets: "covers {number} sets"
  attendees | guests | headcount | expected numbers | expected guests: "covers {number} people"
  passengers: "covers {number} passengers"
  wheelchairs: "covers {number} wheelchairs"
  volunteer driver | driver: "has {name} as the driver"
  kitchen needed | kitchen | kitchen use: "includes use of the kitchen"
  bar needed | bar: "includes a bar"
  pa provided: "includes a PA system"
  credits used: "uses {number} credits"
  checked in: "has been checked in"
  price | cost | fee | total | amount | charge | charged | bill | billed | invoice total | total cost | total price:
    type: money
    say: "costs {amount}"
  deposit | deposit paid | damage deposit: "has a deposit of {amount} | is secured by a deposit"
  balance due | balance | amount due | owing:
    type: money
    say: "has {amount} left to pay"
  gear hired | equipment: "includes {nouns}"
  paid | payment received | prepaid: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
