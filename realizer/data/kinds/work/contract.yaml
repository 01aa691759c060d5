version: 2
noun: contract
class: record
words: contract | agreement
signs: value + start date + auto renew | signed + value + end date | governing law | notice period + value | parties + start date | counterparty + term + auto renew | counterparty + annual value | counterparty + notice period | counterparty + value + start date + end date
subject: "contract {@id} | {@name} | the contract with {@counterparty}"
dated by: end date
frames:
  type: "is {noun}"
  parties: "is between {name}"
  counterparty | vendor | supplier | client | customer | contractor | party: "is with {name}"
  scope | services | subject: "covers {term}"
  value | amount | total value: "is worth {amount}"
  annual value: "is worth {amount} a year"
  signed | signed date | date signed | signing date: "was signed on {date} | has been signed"
  signed by | signatory: "was signed by {name}"
  start date | effective date | start | effective: "runs from {date} to {@end date:date} | takes effect on {date}"
  end date | expiry date | expiration date | expires | end: "ends on {date}"
  term | duration | length: "runs for {measure}"
  auto renew | auto renewal: "renews automatically"
  renewal date: "is up for renewal on {date}"
  notice period | termination notice | notice | notice days: "requires notice of {measure}"
  payment terms: "has payment terms of {name}"
  governing law | jurisdiction: "is governed by the law of {value}"
  owner | manager: "is managed by {name}"
