version: 2
noun: change
class: record
words: change request
signs: rollback plan | implementer + risk
subject: "change {@id} | the change {@description:quote}"
frames:
  description | summary: "({quote})"
  risk | risk level: "carries {term} risk"
  implementer: "is assigned to {name}"
  window | change window: "is scheduled for {name}"
  rollback plan | backout plan: "has a rollback plan | has the rollback plan {quote}"
  approved by: "was approved by {name}"
