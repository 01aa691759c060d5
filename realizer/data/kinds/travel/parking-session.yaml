version: 2
noun: parking session
class: record
words: parking session | parking stay
signs: plate + entry time + exit time | plate + zone + duration | garage + entry time
subject: "the parking session for plate {@plate:code} | parking session {@id}"
frames:
  plate | license plate | plate number | vehicle: "was for {code}"
  garage | lot | location | car park: "was at {value}"
  zone: "was in zone {code}"
  level: "was on level {code}"
  space | spot | bay: "was in space {code}"
  date | day | datetime | timestamp | when: "took place on {date}"
  entry time | entered | time in | start time | entry: "ran from {date} to {@exit time:date} | began on {date}"
  exit time | exited | time out | end time | exit: "ended on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  cost | total | price | total cost | amount | fee | charge: "cost {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  validated: "was validated"
  notes | note | comments | remarks: "has the note {quote}"
