version: 2
noun: customer
class: person
words: customer | client | shopper
signs: orders + total spent | lifetime value | customer since | loyalty tier + orders | last order + orders | segment + total spent | loyalty points + total spent | tenure + churn | loyalty tier + loyalty points | credit limit + account manager | total spent | average order value | last order | newsletter + signup date | favorite category + preferred contact | vip + favorite category | acquisition channel + orders | store credit + vip
subject: "{@name} | customer {@id}"
frames:
  segment | market segment: "{kind} in the {term} segment | is in the {term} segment"
  vip: "VIP {kind} | is a VIP"
  city | town | location:
    role: place
    say: "{kind} in {value} | is based in {value}"
  country:
    role: territory
    say: "{kind} in {value} | is based in {value}"
  company | organization | employer: "works at {name}"
  customer since | since: "became a customer on {date}"
  signup date | joined | join date | registered | registration date | member since | created date: "signed up on {date}"
  acquisition channel | acquisition source | signup source: "was acquired through {term}"
  tenure: "has been a customer for {measure} | has a tenure of {amount}"
  plan | subscription: "is on the {name} plan"
  renewal date | renewal: "is due for renewal on {date}"
  loyalty tier | tier | membership | membership level: "is in the {name} tier"
  loyalty points | points | reward points: "has {number} loyalty points"
  orders | purchases | orders placed: "has placed {number} orders"
  total spent | total spend | amount spent | lifetime spend: "has spent {amount}"
  lifetime value | ltv | clv: "has a lifetime value of {amount}"
  average order value | aov:
    type: money
    say: "has an average order value of {amount}"
  last order | last order date | last purchase | last purchase date: "last ordered on {date}"
  days since last order | days since last purchase: "last ordered {number} days ago | last ordered {measure} ago"
  returns | orders returned: "has made {number} returns"
  favorite category | preferred category | favourite category: "favors {term}"
  preferred language: "has {name} as a preferred language"
  preferred contact | preferred contact method | contact preference: "prefers to be contacted by {term}"
  monthly charges | monthly spend: "pays {amount} a month"
  credit limit: "has a credit limit of {amount}"
  store credit: "has {amount} in store credit"
  tax exempt: "is tax-exempt"
  payment method | preferred payment: "pays by {term}"
  newsletter | subscribed | newsletter subscriber: "subscribes to the newsletter"
  marketing opt in | accepts marketing | opt in | opted in: "has agreed to marketing"
  account manager | sales rep: "is looked after by {name}"
  churn risk: "has a churn risk of {amount} | is at {term} risk of churn"
  churn | churned: "has churned"
  id: "(ID {code})"
  newsletter opt in: "is subscribed to the newsletter"
