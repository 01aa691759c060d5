version: 2
noun: plan
class: product
words: plan | pricing plan | tier
signs: monthly price + users | monthly price + free trial | monthly price + support | monthly price + annual price | monthly price + storage | sso + audit logs | billing cycle + minimum seats | sla + sso
subject: "the {@name} plan"
frames:
  provider | product | service: "is offered by {name}"
  monthly price | price per month | monthly fee | monthly cost: "costs {amount} a month[ or {@annual price:amount} a year]"
  annual price | price per year | yearly price | annual fee: "costs {amount} a year"
  price | cost: "costs {amount}"
  price per user | price per seat: "costs {amount} per user"
  users | maximum users | seats | user limit: "includes {number} users | includes {term} users"
  projects | maximum projects: "includes {number} projects | includes {term} projects"
  storage: "includes {measure} of storage | includes {term} storage"
  api calls | api requests: "includes {number} API calls"
  support | support level: "includes {term} support | includes support"
  priority support: "includes priority support"
  sso: "includes single sign-on"
  custom domain: "includes a custom domain"
  features | includes: "includes {nouns}"
  free trial: "comes with a {measure} free trial | comes with a free trial"
  trial | trial period: "comes with a {measure} trial | comes with a trial"
  ads: "shows ads"
  name | tier | plan: "is called {name}"
  audit logs: "includes audit logs"
  sla | uptime sla: "has a {measure} SLA | has an SLA of {amount} | has an SLA"
  minimum seats | minimum users: "requires at least {number} seats"
  billing cycle | billing period | billed: "has {term} billing"
  api calls per month | monthly api calls: "includes {number} API calls a month | includes {term} API calls"
  screens | simultaneous streams: "allows {number} screens"
  watermark: "adds a watermark"
  most popular: "is the most popular plan"
