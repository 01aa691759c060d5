version: 2
noun: job
class: record
words: service job | cleaning job | car wash | lawn care | service call | house cleaning
signs: client + cleaner | client + crew + service | client + package + vehicle | client + technician + address | client + address + service
subject: "the job for {@client} | job {@id}"
dated by: date
frames:
  client | customer: "is for {name}"
  service | job | job type | work | services: "covers {term}"
  package: "is for the {name} package"
  vehicle: "is on a {name}"
  address | property: "is at {name}"
  date | day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  cleaner | technician | crew | attendant | worker | assigned to: "is handled by {name}"
  hours: "takes {number} hours"
  frequency: "repeats {term}"
  rate | hourly rate: "is charged at a rate of {amount}"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  wax: "includes waxing"
  pets at home | pets: "is at a home with pets"
  supplies provided: "comes with supplies"
  completed: "has been completed"
  invoiced: "has been invoiced"
  notes | note | comments | remarks: "has the note {quote}"
