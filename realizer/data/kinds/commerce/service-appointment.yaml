version: 2
noun: appointment
class: record
words: salon appointment | spa appointment | haircut | grooming appointment | massage
signs: client + stylist + service | client + stylist + date | client + service + date | client + stylist + duration | client + stylist + price | client + stylist + cut | client + stylist + design | client + stylist + focus areas | client + stylist + time | stylist + service + breed
subject: "{@client}'s appointment with {@stylist} | {@client}'s appointment"
dated by: date
headline:
  - "{@client} has an appointment with {@stylist} for {@service:nouns}[ on {@date:date}][ at {@time:time}]"
  - "{@client} has an appointment with {@stylist} for {@cut:noun}[ on {@date:date}][ at {@time:time}]"
  - "{@client} has an appointment with {@stylist}[ on {@date:date}][ at {@time:time}]"
frames:
  client | customer | client name | pet | dog | pet name: "is for {name}"
  stylist | barber | groomer | therapist | technician | artist | provider | staff | beautician | hairdresser | masseuse | nail tech | esthetician: "is with {name}"
  cut | haircut: "is for {noun}"
  design: "is for a {term} design"
  placement: "concerns the {term}"
  focus areas | focus area: "focuses on the {term}"
  pressure: "calls for {term} pressure"
  shade | polish color: "uses the shade {quote}"
  beard trim: "includes a beard trim"
  matted: "involves a matted coat"
  estimated hours: "should take {number} hours"
  id checked: "includes an ID check"
  patch test: "includes a patch test"
  rebooked: "has led to another booking"
  service | services | treatment: "is for {nouns}"
  breed: "is for a {name}"
  owner: "was booked by {name}"
  date | appointment date | appointment | session date: "is on {date}"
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
  nervous: "involves a nervous animal"
  drop off | drop off time:
    type: time
    say: "has drop-off at {time}"
  notes | note | comments | remarks: "has the note {quote}"
