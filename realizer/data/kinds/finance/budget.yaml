version: 2
noun: budget
class: record
words: budget | budget line | budget item
signs: budgeted + actual | budgeted + remaining | actual + variance + category | over budget | budgeted + percent used | budgeted + variance | category + budgeted + actual
subject: "the {@category:term} budget | the {@department} budget | {@name}"
frames:
  category | line item | item: "covers {term}"
  department | team | cost center: "belongs to the {name} department"
  budgeted | budget | amount | planned | allocated | budgeted amount | allocation | limit: "is set at {amount}[ for {@period}]"
  period | month | quarter | fiscal year | year: "covers {name}"
  actual | spent | actual amount | actual spend | spend: "shows spending of {amount}"
  committed: "has {amount} committed"
  remaining | left | available: "has {amount} remaining"
  variance | difference: "shows a variance of {amount}"
  percent used | utilization | used: "is {amount} used"
  forecast: "has a forecast of {amount}"
  over budget | overspent: "is overspent"
  owner | manager: "is managed by {name}"
  approved by: "was approved by {name}"
  approved: "has been approved"
