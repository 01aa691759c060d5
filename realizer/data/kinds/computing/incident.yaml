version: 2
noun: incident
class: record
words: incident | outage | alert
signs: service + severity + started | root cause + severity | severity + affected users | service + root cause | time to resolve + service | postmortem | affected users | time to acknowledge | severity + downtime
subject: "incident {@id} | the incident {@title:quote}"
frames:
  title | summary | name: "({quote})"
  service | affected service | services affected | system | component: "affected {name}"
  region | affected regions | regions affected | regions: "affected the {code} region"
  affected users | users affected | customers affected | impacted users: "affected {number} users"
  severity | level: "was classed as {name}"
  started | started at | start time | date | opened | start: "began on {date} | began at {time}"
  detected | detected at: "was detected on {date} | was detected at {time}"
  detected by: "was detected by {name}"
  duration: "lasted {measure}"
  downtime: "caused {measure} of downtime"
  root cause | cause: "was caused by {noun}"
  impact: "had the impact {quote}"
  commander | owner | responder | on call | assignee | assigned to: "was handled by {name}"
  time to acknowledge: "was acknowledged in {measure}"
  time to resolve | resolution time | ttr: "was resolved in {measure}"
  resolved | resolved at | end time | ended: "was resolved on {date} | was resolved at {time} | has been resolved"
  resolution | fix | mitigation: "has the resolution {quote}"
  postmortem | postmortem done | postmortem completed | postmortem written: "has a postmortem"
  customer facing: "was visible to customers"
  time to detect | ttd: "was detected in {measure}"
