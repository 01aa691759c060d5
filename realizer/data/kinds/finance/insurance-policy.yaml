version: 2
noun: policy
class: record
words: policy | insurance policy | insurance
signs: policyholder + premium | premium + deductible | premium + coverage | monthly premium | annual premium | insurer + premium | copay | coverage + beneficiary | deductible + coverage | out of pocket maximum | insurer + named drivers | annual limit + exclusions | medical cover | no claims years | insurer + lapsed
subject: "policy {@id} | {@policyholder}'s {@type:term} policy | {@policyholder}'s policy | {@name} | the policy for {@pet} | the {@insurer} policy"
dated by: end date
frames:
  policyholder | policy holder | holder | insured | customer | applicant | travellers | travelers: "is held by {name}"
  insurer | provider | carrier | insurance company | company | underwriter: "is issued by {name}"
  type | coverage type | line | insurance type | cover type | cover: "provides {term} coverage"
  pet: "covers {name}"
  named drivers: "names {name} as drivers"
  vehicle | property | insured item | car | insured vehicle: "covers {name}"
  coverage | coverage amount | sum insured | coverage limit | limit | sum assured: "covers up to {amount} | covers {term}"
  annual limit: "has an annual limit of {amount}"
  medical cover | medical coverage: "provides {amount} in medical coverage"
  reimbursement | reimbursement rate: "reimburses {amount} of costs"
  exclusions | excludes: "excludes {term}"
  monthly premium | premium monthly | premium per month | monthly payment: "costs {amount} a month"
  no claims years | claim free years: "reflects {number} claim-free years"
  annual premium | yearly premium: "costs {amount} a year"
  premium: "has a premium of {amount}"
  deductible | excess: "has a deductible of {amount}"
  copay: "has a copay of {amount}"
  out of pocket maximum: "has an out-of-pocket maximum of {amount}"
  payment frequency | billing frequency: "is billed {term}"
  start date | effective date | start | inception date: "runs from {date} to {@end date:date} | takes effect on {date}"
  end date | expiry date | expiration date | expires | end: "expires on {date}"
  lapsed | lapse date: "lapsed on {date} | has lapsed"
  term: "runs for {measure}"
  renewal date: "is up for renewal on {date}"
  auto renew: "renews automatically"
  beneficiary: "names {name} as beneficiary"
  riders | add ons: "includes {term}"
  claims: "has had {number} claims"
  agent | broker: "is handled by {name}"
