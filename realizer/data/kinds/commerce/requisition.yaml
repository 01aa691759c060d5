version: 2
noun: request
class: record
words: purchase request | purchase requisition
signs: requester + estimated cost + needed by | requester + items + approver
subject: "request {@id} | {@requester}'s request"
frames:
  requester | requested by: "was made by {name}"
  department: "comes from the {name} department"
  items | item | request: "is for {nouns}"
  estimated cost: "has an estimated cost of {amount}"
  needed by | required by: "must be filled by {date}"
  justification | reason: "gives {quote} as the reason"
  approver: "names {name} as the approver"
  approved by: "was approved by {name}"
  approval needed | approval required: "needs approval"
