version: 2
noun: policy
class: record
words: policy | insurance policy | insurance
signs: policyholder + premium | premium + deductible | premium + coverage | monthly premium | annual premium | insurer + premium | copay | coverage + beneficiary | deductible + coverage | out of pocket maximum
subject: "policy {@id} | {@policyholder}'s {@type:term} policy | {@policyholder}'s policy | {@name}"
dated by: end date
frames:
  policyholder | policy holder | holder | insured | customer: "is held by {name}"
  insurer | provider | carrier | insurance company | company | underwriter: "is issued by {name}"
  type | coverage type | line | insurance type: "provides {term} coverage"
  vehicle | property | insured item: "covers {name}"
  coverage | coverage amount | sum insured | coverage limit | limit | sum assured: "covers up to {amount} | covers {term}"
  monthly premium: "costs {amount} a month"
  annual premium | yearly premium: "costs {amount} a year"
  premium: "has a premium of {amount}"
  deductible | excess: "has a deductible of {amount}"
  copay: "has a copay of {amount}"
  out of pocket maximum: "has an out-of-pocket maximum of {amount}"
  payment frequency | billing frequency: "is billed {term}"
  start date | effective date | start | inception date: "runs from {date} to {@end date:date} | takes effect on {date}"
  end date | expiry date | expiration date | expires | end: "expires on {date}"
  term: "runs for {measure}"
  renewal date: "is up for renewal on {date}"
  auto renew: "renews automatically"
  beneficiary: "names {name} as beneficiary"
  riders | add ons: "includes {term}"
  claims: "has had {number} claims"
  agent | broker: "is handled by {name}"
