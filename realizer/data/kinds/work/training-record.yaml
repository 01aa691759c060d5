version: 2
noun: training
class: record
words: training record | certification | certificate of training
signs: employee + course + completed | employee + certification | employee + course + expires | employee + certification + issued
subject: "{@employee}'s {@course} training | {@employee}'s {@certification} certification"
frames:
  employee | trainee | learner | name | holder | staff member: "is held by {name}"
  course | training | module | course name: "covers {name}"
  certification | credential | certificate: "leads to {name}"
  provider | trainer | issuer | issued by | issuing body: "was provided by {name}"
  completed | completion date | date completed | date: "was completed on {date} | has been completed"
  issued | issue date: "was issued on {date}"
  earned: "was earned on {date}"
  hours: "took {number} hours"
  score: "ended with a score of {amount}"
  passed: "counts as a pass"
  mandatory | required: "is mandatory"
  expiry date | expires | expiration date | expiration | expiry | valid until: "has an expiry date of {date}"
  due date | due | deadline | due by: "is due on {date}"
  renewal required: "must be renewed"
  notes | note | comments | remarks: "has the note {quote}"
  refresher due: "is due for a refresher on {date}"
