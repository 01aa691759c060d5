version: 2
noun: appointment
class: record
words: salon appointment | spa appointment | haircut | grooming appointment | massage
signs: client + stylist | client + service + date | groomer | client + therapist + service | barber
subject: "{@client}'s appointment"
dated by: date
headline:
  - "{@client} has an appointment with {@stylist}[ on {@date:date}][ at {@time:time}]"
frames:
  client | customer | client name | pet | dog | pet name: "is for {name}"
  stylist | barber | groomer | therapist | technician | artist | provider | staff: "is with {name}"
  service | services | treatment: "is for {nouns}"
  breed: "is for a {name}"
  owner: "was booked by {name}"
  date | appointment date | appointment: "is on {date}"
  time | appointment time: "starts at {time}"
  day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  add ons: "includes {nouns}"
  price | cost | fee | total | amount: "costs {amount}"
  tip: "includes a tip of {amount}"
  deposit | deposit paid: "has a deposit of {amount} | is secured by a deposit"
  confirmed: "is confirmed"
  first visit | new client: "is a first visit"
  walk in: "is a walk-in"
  no show: "was missed"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
