version: 2
noun: issue
class: record
words: bug | issue | defect | bug report
signs: severity + component | reporter + severity | steps to reproduce | labels + assignee + reporter | fix version | component + assignee + reporter | affected version + severity | fixed in + reporter
subject: "issue {@id} | the issue {@title:quote}"
frames:
  id | key: "({code})"
  title | summary | name: "({quote})"
  type: "is {noun}"
  reporter | reported by | author | created by | opened by: "was reported by {name}"
  created date | created | reported date | reported | opened | date: "was reported on {date}"
  project | repository | repo | product: "was filed in {name}"
  component | module | area: "affects the {name} component"
  affected version | version | found in:
    type: code
    say:
      - "affects version {code}"
  platform | environment | os | browser: "occurs on {name}"
  severity: "has severity {number} | has {term} severity"
  priority: "has priority {number} | has {term} priority"
  reproducible: "is reproducible"
  regression: "is a regression"
  steps to reproduce: "lists the steps {quote}"
  assignee | assigned to | owner: "is assigned to {name}"
  labels | tags: "is labeled {quote}"
  comments: "has {number} comments"
  votes: "has {number} votes"
  milestone: "belongs to milestone {code}"
  fix version | target version:
    type: code
    say:
      - "is targeted at version {code}"
  fixed in:
    type: code
    say:
      - "was fixed in version {code}"
  resolved date | resolved: "was resolved on {date} | has been resolved"
  closed date | closed: "was closed on {date} | is closed"
  resolution: "has the resolution {quote}"
