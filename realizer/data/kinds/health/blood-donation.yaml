version: 2
noun: donation
class: record
words: blood donation | blood donor
signs: donor + blood type | donor + hemoglobin | blood type + next eligible | type + hemoglobin + felt faint
subject: "{@donor}'s donation | donation {@id}"
frames:
  donor | donor name | name: "was made by {name}"
  date | donation date | donated: "was made on {date}"
  location | center | site | drive | venue: "was made at {value}"
  type | donation type | component: "was of {term}"
  blood type | blood group:
    type: code
    say: "was type {code}"
  volume | amount: "came to {amount}"
  hemoglobin | haemoglobin: "followed a hemoglobin reading of {amount}"
  first time | first time donor: "was a first donation"
  total donations | lifetime donations | donations: "brought the donor's total to {number}"
  next eligible | next eligible date | eligible again: "can be repeated from {date}"
  deferred: "was deferred"
  felt faint: "caused faintness"
  minutes on bed: "took {number} minutes"
  notes | note | comments | remarks: "has the note {quote}"
