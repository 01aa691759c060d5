version: 2
noun: job
class: record
words: babysitting | babysitting job
signs: sitter + children | sitter + family + hours
subject: "{@sitter}'s babysitting job"
dated by: date
frames:
  sitter | babysitter | nanny: "is done by {name}"
  family | parents: "is for {name}"
  children | kids: "involves {number} children | involves {name}"
  date: "takes place on {date}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  slot | time slot: "is in the {code} slot"
  duration | time taken | time spent: "lasts {measure}"
  minutes | mins | length minutes | length min | length mins | duration min | duration mins: "lasts {measure} | lasts {number} minutes"
  hours: "lasts {measure} | lasts {number} hours"
  hourly rate | rate per hour:
    type: money
    say: "pays {amount} an hour"
  total | pay:
    type: money
    say: "pays {amount}"
  paid: "is marked as paid"
