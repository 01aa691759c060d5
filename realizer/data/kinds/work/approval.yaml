version: 2
noun: request
class: record
words: approval request
signs: current approver | submitter + approver + step
subject: "the request {@subject:quote} | request {@id}"
frames:
  subject | title: "({quote})"
  submitter | submitted by: "was submitted by {name}"
  current approver | approver: "is with {name} for approval"
  step: "is at step {code}[ of {@steps:code}]"
  steps: "has {number} steps"
  waiting days | days waiting: "has waited {measure} | has waited {number} days"
