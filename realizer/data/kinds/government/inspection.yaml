version: 2
noun: inspection
class: record
words: inspection | health inspection | safety inspection
signs: inspector + violations | inspector + score | violations + grade | inspector + result
subject: "the inspection of {@establishment} | inspection {@id}"
frames:
  type: "{term} {kind} | was a {term} inspection"
  establishment | business | restaurant | facility | site | name | property: "was of {name}"
  inspector | inspected by: "was carried out by {name}"
  address | location: "was carried out at {name}"
  date | inspected: "was carried out on {date}"
  violations | violations found: "found {number} violations | found {term}"
  critical violations: "found {number} critical violations"
  score: "resulted in a score of {amount}"
  grade: "resulted in a grade of {code}"
  result | outcome:
    say:
      - when: result = pass
        say: "resulted in a pass"
      - when: result = passed
        say: "resulted in a pass"
      - when: result = fail
        say: "resulted in a failure"
      - when: result = failed
        say: "resulted in a failure"
      - "had the result {quote}"
  passed: "resulted in a pass"
  fine: "resulted in a fine of {amount}"
  follow up required | reinspection required: "requires a follow-up"
  next inspection | follow up date: "is to be followed by another on {date}"
