version: 2
noun: inspection
class: event
words: inspection | audit | quality check
signs: inspector + result | inspector + score | inspector + violations | inspector + passed | inspector + defects | inspector + major findings | site + standard + inspector | passed + failures + retest by | inspector + finding + risk | inspector + within tolerance | major issues + minor issues | inspector + site + date
subject: "the inspection of {@site} | inspection {@id}"
headline:
  - "{@site} was inspected[ by {@inspector}] on {@date:date}"
frames:
  site | facility | establishment | business | property | restaurant | asset | equipment | item | auditee | vehicle | registration | park | premises | trader: "covered {name}"
  inspector | auditor | inspected by: "was carried out by {name}"
  date | completed | audit date | inspected: "took place on {date}"
  standard: "was carried out against {name}"
  type: "was {adjective} | was a {term} inspection"
  location | address: "took place at {name}"
  sample size: "covered a sample of {number}"
  violations: "found {number} violations | found {term}"
  critical violations: "found {number} critical violations"
  defects | defects found: "found {number} defects | found {term}"
  findings | issues | issues found | finding | problems found: "found {number} issues | found {term}"
  major findings: "produced {number} major findings"
  minor findings: "produced {number} minor findings"
  failures | failed items: "recorded {number} failures | recorded failures for {term}"
  action required | corrective action: "calls for the action {quote}"
  retest by: "requires a retest by {date}"
  score: "gave a score of {amount}"
  grade: "gave a grade of {code}"
  result | outcome:
    - {when: result = pass, say: "ended in a pass"}
    - {when: result = passed, say: "ended in a pass"}
    - {when: result = fail, say: "ended in a fail"}
    - {when: result = failed, say: "ended in a fail"}
    - "had the result {quote}"
  passed: "ended in a pass"
  follow up required | reinspection required | follow up needed | follow up | needs follow up | reinspection needed: "requires a follow-up"
  next inspection | next inspection date | next due: "'s follow-up is due on {date}"
  id: "(ID {code})"
  major issues: "found {number} major issues | found the major issues {quote}"
  minor issues: "found {number} minor issues | found the minor issues {quote}"
  taken out of use | taken out of service: "led to a withdrawal from use"
  error: "found an error of {amount}"
  risk | risk level: "rated the risk as {term}"
  within tolerance: "gave a result within tolerance"
  certificate issued: "led to a certificate"
