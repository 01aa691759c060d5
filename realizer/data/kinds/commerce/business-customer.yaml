version: 2
noun: customer
class: organization
words: customer account | client account
signs: company + plan + churn risk | company + success manager | company + health score + plan | company + trial started | business name + credit limit
subject: "{@company} | {@business name} | {@name} | customer {@id}"
frames:
  company: "is listed as {name}"
  business name: "trades as {name}"
  id | customer id: "(ID {code})"
  billing city: "is billed in {value}"
  plan | tier: "is on the {name} plan"
  trial started | trial start: "started a trial on {date}"
  active users: "has {number} active users"
  users invited: "has invited {number} users"
  seats: "has {number} seats"
  features used: "has used {term}"
  mrr:
    type: money
    say: "brings in {amount} a month"
  arr:
    type: money
    say: "brings in {amount} a year"
  credit limit: "has a credit limit of {amount}"
  open invoices: "has {number} open invoices"
  tax exempt: "is tax-exempt"
  health score: "has a health score of {amount}"
  churn risk: "has a churn risk of {amount} | is at {term} risk of churn"
  success manager | customer success manager | csm | account manager: "is looked after by {name}"
  renewal date | renewal: "is due for renewal on {date}"
  converted: "has converted"
