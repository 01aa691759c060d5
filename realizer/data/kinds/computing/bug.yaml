version: 2
noun: issue
class: record
words: bug | issue | defect | bug report
signs: severity + component | reporter + severity | steps to reproduce | labels + assignee + reporter | fix version | component + assignee + reporter | affected version + severity | fixed in + reporter | found in + workaround | introduced in + fixed in | release blocker | expected + actual + platform | severity + found by | duplicate of
subject: "issue {@id} | the issue {@title:quote} | the issue {@description:quote}"
frames:
  id | key: "({code})"
  title | summary | name: "({quote})"
  description: "is described as {quote}"
  type: "is {noun}"
  reporter | reported by | author | created by | opened by | found by: "was reported by {name}"
  created date | created | reported date | reported | opened: "was reported on {date}"
  date: "is dated {date}"
  project | repository | repo | product: "was filed in {name}"
  component | module: "affects the {name} component"
  area: "is in the {name} area"
  screen: "affects the {name} screen"
  affected version | version | affects version:
    type: code
    say: "is present in version {code}"
  found in:
    say:
      - {when: found in = staging, say: "was found in staging"}
      - {when: found in = production, say: "was found in production"}
      - "was found in {code}"
  introduced in:
    type: code
    say: "was introduced in version {code}"
  platform | environment | os | browser | browsers | device: "occurs on {name}"
  expected | expected result | expected behavior: "has the expected result {quote}"
  actual | actual result | actual behavior: "has the actual result {quote}"
  workaround: "has the workaround {quote} | has a workaround"
  release blocker | blocker: "is a release blocker"
  screenshot: "includes a screenshot"
  duplicate of: "is a duplicate of {code}"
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
  fixed by: "was fixed by {name}"
  verified by: "was verified by {name}"
  days open: "has spent {number} days open | has spent {measure} open"
  resolved date | resolved: "was resolved on {date} | has been resolved"
  closed date | closed: "was closed on {date} | is closed"
  resolution: "has the resolution {quote}"
