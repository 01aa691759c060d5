version: 2
noun: notice
class: record
words: violation notice | code violation
signs: violation + comply by | owner + days to comply
subject: "the notice to {@owner} | notice {@id} | the notice"
frames:
  owner | property owner: "was issued to {name}"
  address: "concerns {name}"
  parcel:
    type: code
    say: "concerns parcel {code}"
  violation: "is for {nouns}"
  grass height: "records a grass height of {amount}"
  comply by | compliance deadline: "requires compliance by {date}"
  days to comply: "allows {number} days for compliance"
  fine: "carries a fine of {amount}"
  mowed by city: "led to mowing by the city"
  billed: "led to a bill of {amount}"
