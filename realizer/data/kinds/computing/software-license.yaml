version: 2
noun: license
class: record
words: license | software license | licence
signs: seats + seats used | software + expiry date + vendor | key + software | software + seats + expiry date | software + seats + renewal date
subject: "the {@software} license | license {@id}"
frames:
  software | product | application: "is for {name}"
  type | model: "is a {term} license"
  vendor | publisher: "is supplied by {name}"
  licensee | licensed to | customer | owner | assigned to: "is held by {name}"
  seats | users | quantity | seats purchased: "covers {number} seats"
  seats used | used seats | seats assigned | in use: "has {number} seats in use"
  annual cost | cost per year: "costs {amount} a year"
  cost per seat | price per seat: "costs {amount} per seat"
  cost | price: "costs {amount}"
  purchase date | purchased: "was bought on {date}"
  start date | activated | activation date: "started on {date}"
  expiry date | expires | expiration date | end date: "expires on {date}"
  renewal date: "is up for renewal on {date}"
  auto renew: "renews automatically"
  key: "has the key {code}"
