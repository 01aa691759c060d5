version: 2
noun: debt
class: record
words: debt | receivable | collection account
signs: debtor + creditor | debtor + amount owed | collection stage
subject: "{@debtor}'s debt | debt {@id}"
headline:
  - "{@debtor} owes {@creditor} {@amount owed:amount}"
frames:
  debtor: "is owed by {name}"
  creditor: "is owed to {name}"
  amount owed | amount | balance | outstanding:
    type: money
    say: "stands at {amount}"
  due date: "is due on {date}"
  days past due | days overdue: "is {number} days past due | is {measure} past due"
  collection stage: "is at the {term} stage"
  collector | collection agency: "is handled by {name}"
  payment plan: "is on a payment plan"
  written off: "has been written off"
