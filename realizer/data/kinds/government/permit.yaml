version: 2
noun: permit
class: record
words: permit | building permit | government permit | planning application
signs: applicant + type + issued | contractor + estimated cost | applicant + work description | applicant + address + fee | issued + valuation | work description + contractor | inspection required + type | applicant + work description + zoning | work description + objections | work description + decision + parish
subject: "permit {@id} | {@applicant}'s permit"
frames:
  id | code | reference: "(ID {code})"
  type | work type | permit class: "is for {nouns}"
  address | site address | location | property address | property: "covers work at {name}"
  work description | scope of work | work | proposal | proposed work: "covers {noun}[ at {@address}]"
  description: "covers {noun}"
  applicant | holder: "was requested by {name}"
  owner: "was requested by {name}"
  application date | applied | submitted | filed: "was requested on {date}"
  issued by | authority | agency: "was issued by {value}"
  issued | issue date: "was issued on {date}"
  approved | approval date: "was approved on {date} | has been approved"
  contractor: "lists {name} as the contractor"
  estimated cost | project cost | construction cost: "has an estimated project cost of {amount}"
  valuation | project value: "has a valuation of {amount}"
  fee: "has a fee of {amount}"
  inspection required: "requires an inspection"
  inspector: "is assigned to inspector {name}"
  expires | expiry date | expiration date | valid until: "expires on {date}"
  fee paid: "has been paid for"
  square feet: "covers {number} square feet"
  parish: "is in the parish of {name}"
  zoning | zoning district: "is for land zoned {code}"
  added | added area: "covers an addition of {measure}"
  objections: "has drawn {number} objections"
  decision: "received the decision {quote}"
  inspections remaining: "has {number} inspections remaining | has {term} inspections remaining"
