version: 2
noun: subscription
class: record
words: subscription
signs: plan + billing cycle | plan + renewal date | plan + auto renew | billing cycle + renewal date | plan + trial end | service + annual price + payment method | service + monthly price + renewal date | next billing date | subscriber + service + monthly price | subscriber + plan + start date
subject: "{@subscriber}'s {@service} subscription | {@subscriber}'s subscription | subscription {@id} | the {@service} subscription"
frames:
  subscriber | customer | user | account | member: "belongs to {name}"
  service | product | provider | publication: "is for {name}"
  plan | tier | package: "is on the {name} plan"
  seats | licenses: "covers {number} seats"
  start date | started | since | signup date | created date: "started on {date}"
  monthly price | monthly fee | monthly cost | price per month | mrr: "costs {amount} a month"
  annual price | annual fee | price per year | yearly price: "costs {amount} a year"
  price | amount | fee | cost: "costs {amount}"
  billing cycle | billing period | billing | billing frequency | billing interval | interval | frequency:
    values: {month: monthly, year: yearly, annual: annually, week: weekly, quarter: quarterly}
    say:
      - "is billed {term}"
  payment method: "is paid by {term}"
  trial: "is in its trial period"
  trial end | trial ends | trial end date: "is on trial until {date}"
  renewal date | renews | renews on | next renewal: "renews on {date}"
  next billing date | next payment | next charge: "'s next billing date is {date}"
  auto renew | auto renewal | renews automatically: "renews automatically"
  end date | expires | expiry date: "ends on {date}"
  canceled date | cancelled date | cancellation date: "was canceled on {date}"
  active: "is active"
  id: "(ID {code})"
