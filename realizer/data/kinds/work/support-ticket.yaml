version: 2
noun: ticket
class: record
words: ticket | support ticket | case | support case | service request
signs: subject + priority + assignee | priority + channel | first response time | priority + resolution time | requester + assignee + subject | sla breached | requester + priority + subject | requester + priority + assignee | subject + assigned group | reopen count | subject + linked incident | complainant
subject: "ticket {@id} | the ticket {@subject:quote} | the ticket from {@requester}"
frames:
  subject | title | summary | issue | problem | about | request: "({quote})"
  requester | customer | reporter | submitted by | reported by | opened by | user | created by | raised by | complainant: "was opened by {name}"
  created date | created | opened | opened date | submitted | date | submitted date: "was opened on {date}"
  channel | source | received via: "came in by {term}"
  product: "concerns the {name}"
  category | type | issue type | topic: "is in the {term} category"
  priority: "has priority {number} | has {term} priority"
  severity: "has severity {number} | has {term} severity"
  assignee | assigned to | agent | owner | technician | handled by: "is assigned to {name}"
  team | queue | group | assigned group | assignment group: "is in the {name} queue"
  language: "is in {name}"
  linked incident: "is linked to incident {code}"
  reopen count | reopened | times reopened: "has been reopened {number} times | has been reopened"
  first response time | response time | first response: "got a first response in {measure}"
  replies | messages | comments: "has {number} replies"
  escalated: "has been escalated"
  due date | sla due | due by: "is due on {date}"
  sla breached: "has breached its SLA"
  resolved | resolved date: "was resolved on {date} | has been resolved"
  closed | closed date: "was closed on {date} | is closed"
  resolution time | time to resolve | resolution hours: "was resolved in {measure}"
  resolution: "was resolved in {measure} | has the resolution {quote}"
  satisfaction | csat | satisfaction score | satisfaction rating: "has a satisfaction score of {amount}"
  tags: "is tagged {quote}"
  days to resolve | days to close: "took {number} days to resolve | took {measure} to resolve"
