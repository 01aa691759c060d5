version: 2
noun: account
class: organization
words: sales account | crm account
signs: account owner
subject: "{@account} | {@name} | account {@id}"
frames:
  account | account name | company: "is listed as {name}"
  account owner: "'s account owner is {name}"
  type | account type: "is listed as {noun}"
  industry: "operates in the {term} industry"
  employees: "has {number} employees"
  annual revenue: "has annual revenue of {amount}"
  billing city: "is billed in {value}"
  billing country: "has a billing address in {value}"
  last activity | last activity date: "last had activity on {date}"
