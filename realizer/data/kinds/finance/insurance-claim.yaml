version: 2
noun: claim
class: record
words: claim | insurance claim
signs: policy + incident date | adjuster | amount + approved amount | policy + amount + filed date | claimant + policy + amount | claimant + incident date | paid amount + settled date | denial reason
subject: "claim {@id} | {@claimant}'s claim"
frames:
  claimant | policyholder | insured | customer | filed by: "was filed by {name}"
  filed date | filed | date filed | date | submitted | reported date: "was filed on {date}"
  policy | policy number | policy id: "was filed under policy {code}"
  insurer | provider: "was filed with {name}"
  amount | amount claimed | claimed amount | claimed: "is for {amount}"
  type | incident type | loss type | cause | peril: "concerns {nouns} | gives {quote} as the cause"
  incident date | date of loss | loss date | accident date: "arose on {date}"
  location | incident location: "concerns an incident in {value}"
  description: "is described as {quote}"
  deductible | excess: "carries a deductible of {amount}"
  adjuster | handler | assigned to: "is handled by {name}"
  approved amount | amount approved: "was approved for {amount}"
  paid amount | payout | amount paid | settlement amount: "paid out {amount}"
  settled date | settlement date | closed date: "was settled on {date}"
  denial reason: "has the denial reason {quote}"
  police report: "includes a police report"
  fraud suspected | fraud flag: "is flagged for possible fraud"
  at fault: "is an at-fault claim"
