version: 2
noun: subscription
class: record
words: subscription
signs: plan + billing cycle | plan + renewal date | plan + auto renew | billing cycle + renewal date | plan + trial end | service + annual price + payment method | service + monthly price + renewal date | next billing date | subscriber + service + monthly price | subscriber + plan + start date | service + trial end | plan + previous plan | issues remaining | subscriber + paused until | churn reason | plan + seats + monthly price | service + monthly price + auto renew
subject: "{@subscriber}'s {@service} subscription | {@subscriber}'s subscription | subscription {@id} | the {@service} subscription"
frames:
  subscriber | customer | user | account | member | company | organization | workspace: "belongs to {name}"
  service | product | provider | publication | magazine | box: "is for {name}"
  plan | tier | package | current plan | new plan: "is on the {name} plan"
  previous plan | old plan: "was previously on the {name} plan"
  upgraded | upgrade date: "was upgraded on {date}"
  downgraded: "was downgraded on {date}"
  seats | licenses: "covers {number} seats"
  add ons: "includes {term}"
  meals per week: "includes {number} meals a week"
  delivery day: "is delivered on {name}"
  issues remaining | issues left: "has {number} issues left"
  gift from: "is a gift from {name}"
  start date | started | since | signup date | created date: "started on {date}"
  monthly price | monthly fee | monthly cost | price per month | mrr: "costs {amount} a month"
  annual price | annual fee | price per year | yearly price | annual cost: "costs {amount} a year"
  price | amount | fee | cost: "costs {amount}"
  prorated charge: "carries a prorated charge of {amount}"
  payment method on file | card on file: "has a payment method on file"
  billing cycle | billing period | billing | billing frequency | billing interval | interval | frequency | cycle:
    values: {month: monthly, year: yearly, annual: annually, week: weekly, quarter: quarterly}
    say:
      - "is billed {term}"
  payment method: "is paid by {term}"
  trial: "is in its trial period"
  trial end | trial ends | trial end date: "has a trial end date of {date}"
  renewal date | renews | renews on | next renewal: "is up for renewal on {date}"
  paused until: "has a pause until {date}"
  next billing date | next payment | next charge: "'s next billing date is {date}"
  auto renew | auto renewal | renews automatically: "renews automatically"
  end date | expires | expiry date: "ends on {date}"
  canceled date | cancelled date | cancellation date | cancelled on | canceled on: "was canceled on {date}"
  churn reason | cancel reason | cancellation reason: "gives {quote} as the reason for cancellation"
  cancel at period end: "ends with the current period"
  active: "is active"
  id: "(ID {code})"
  shared with: "is shared with {name}"
  billed on | billing day: "is billed on day {count} | is billed on {name}"
  card: "is charged to {name}"
  category: "is in the {term} category"
  notes | note | comments | remarks: "has the note {quote}"
  users: "covers {number} users"
