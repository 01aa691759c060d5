version: 2
noun: inspection
class: event
words: inspection | audit | quality check
signs: inspector + result | inspector + score | inspector + violations | inspector + passed | inspector + defects
subject: "the inspection of {@site} | inspection {@id}"
headline:
  - "{@site} was inspected[ by {@inspector}] on {@date:date}"
frames:
  site | facility | establishment | business | property | restaurant | asset | equipment | item: "covered {name}"
  inspector | auditor | inspected by: "was carried out by {name}"
  date: "took place on {date}"
  type: "was a {term} inspection"
  location | address: "took place at {name}"
  sample size: "covered a sample of {number}"
  violations: "found {number} violations | found {term}"
  critical violations: "found {number} critical violations"
  defects | defects found: "found {number} defects | found {term}"
  findings | issues | issues found: "found {number} issues | found {term}"
  score: "gave a score of {amount}"
  grade: "gave a grade of {code}"
  result | outcome:
    say:
      - when: result = pass
        say: "ended in a pass"
      - when: result = fail
        say: "ended in a fail"
      - "had the result {quote}"
  passed: "ended in a pass"
  follow up required | reinspection required | follow up needed | follow up | needs follow up | reinspection needed: "requires a follow-up"
  next inspection | next inspection date | next due: "'s follow-up is due on {date}"
  id: "(ID {code})"
