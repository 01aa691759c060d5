version: 2
noun: trip
class: record
words: mileage log | mileage claim | mileage entry
signs: start odometer + end odometer | miles + purpose | miles + rate per mile
subject: "{@driver}'s trip | the trip"
frames:
  driver | employee | name: "was made by {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  from | origin | start location: "went from {value} to {@to:value} | began at {value}"
  to | destination | end location: "went to {value}"
  purpose | reason: "was for {noun} | was for {nouns}"
  vehicle: "'s vehicle was {name}"
  miles | miles driven | distance | total miles: "covered {measure} | covered {number} miles"
  start odometer | odometer start: "took the odometer from {amount} to {@end odometer:amount}"
  end odometer | odometer end: "ended at an odometer reading of {amount}"
  rate per mile | rate: "is paid at {amount} a mile"
  reimbursement | reimbursement amount: "carries a reimbursement of {amount}"
  amount: "comes to {amount}"
  round trip: "was a round trip"
  business | business use: "was for business"
  reimbursed: "has been reimbursed"
  notes | note | comments | remarks: "has the note {quote}"
