version: 2
noun: action
class: record
words: audit log | audit event
signs: actor + action + resource
subject: "the action by {@actor}"
frames:
  actor: "was taken by {name}"
  action: "is recorded as {quote}"
  resource | target: "affected {name}"
  occurred | timestamp | date: "took place on {date}"
  via: "was made through the {term}"
  ip address | ip: "came from {code}"
