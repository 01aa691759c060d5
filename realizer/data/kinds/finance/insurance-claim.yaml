version: 2
noun: claim
class: record
words: claim | insurance claim
signs: policy + incident date | adjuster | amount + approved amount | policy + amount + filed date | claimant + policy + amount | claimant + incident date | paid amount + settled date | denial reason | billed amount + allowed amount | claimant + reserve | claimant + weekly benefit | claimant + compensation | claimant + damage
subject: "claim {@id} | {@claimant}'s claim | the claim for {@patient}"
frames:
  claimant | policyholder | insured | customer | filed by | member | insured name | passenger: "was filed by {name}"
  patient: "concerns the patient {name}"
  filed date | filed | date filed | submitted | reported date: "was filed on {date}"
  date: "is dated {date}"
  date of service | service date: "is for a service on {date}"
  cpt | cpt code | procedure code: {type: code, say: "has the procedure code {code}"}
  policy | policy number | policy id: "was filed under policy {code}"
  insurer | airline | payer: "was filed with {name}"
  provider: "involves {name}"
  amount | amount claimed | claimed amount | claimed: "is for {amount}"
  billed amount | billed | amount billed: "shows {amount} billed"
  allowed amount | allowed: "shows {amount} allowed"
  copay: "carries a copay of {amount}"
  in network: "is in network"
  type | incident type | loss type | cause | peril | claim type | injury: "concerns {nouns} | gives {quote} as the cause"
  vehicle: "involves a {name}"
  damage: "lists damage to the {term}"
  incident date | date of loss | loss date | accident date: "stems from an incident on {date}"
  location | incident location: "concerns an incident in {value}"
  description: "is described as {quote}"
  deductible | excess: "carries a deductible of {amount}"
  adjuster | handler | assigned to | loss adjuster | claims handler: "is handled by {name}"
  reserve | reserve amount: "has a reserve of {amount}"
  approved amount | amount approved: "was approved for {amount}"
  paid amount | payout | amount paid | settlement amount | paid to date:
    type: money
    say: "shows {amount} paid"
  weekly benefit: "pays {amount} a week"
  weeks paid: "has been paid for {number} weeks"
  compensation: "carries compensation of {amount}"
  decision: "was {adjective} | has the decision {quote}"
  settled date | settlement date | closed date | settled: "was settled on {date} | has been settled"
  denial reason: "gives {quote} as the reason for denial"
  appealed: "has been appealed"
  in litigation: "is in litigation"
  police report: "includes a police report"
  fraud suspected | fraud flag: "is flagged for possible fraud"
  at fault: "is an at-fault claim"
  product: "concerns the {name}"
  fault: "reports the fault {quote}"
