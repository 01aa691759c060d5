version: 2
noun: walk
class: record
words: dog walk | dog walking
signs: dog + walker
subject: "{@dog}'s walk"
headline:
  - "{@walker} walked {@dog}[ on {@date:date}][ at {@time:time}]"
frames:
  dog | dog name | pet | pet name: "was for {name}"
  walker | dog walker: "was led by {name}"
  owner | client: "lists {name} as the owner"
  date | day | datetime | timestamp | when: "took place on {date}"
  time | start time | start: "ran from {time} to {@end time:time} | began at {time} | began on {date}"
  end time | end | finish time: "ended at {time} | ended on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  location | place | site | venue: "took place at {value}"
  distance: "covered {amount}"
  pooped | potty break: "included a potty break"
  fed: "included a meal"
  off leash: "was off leash"
  cost | total | price | total cost | amount | fee | charge: "cost {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
