version: 2
noun: retirement account
class: record
words: pension | retirement account | retirement plan | 401k
signs: employer match + balance | vested + balance | retirement age + balance
subject: "{@holder}'s retirement account | retirement account {@id}"
frames:
  holder | member | employee | participant | account holder | name: "belongs to {name}"
  plan | plan type | type | account type: "is a {name} plan"
  scheme: "is with {value}"
  provider: "is held with {name}"
  balance | current balance | value | pot value | fund value | pot size: "has a balance of {amount}"
  contribution | contribution rate | employee contribution: "receives contributions of {amount}"
  monthly contribution: "receives {amount} a month"
  employer match | employer contribution: "has an employer contribution of {amount}"
  vested: "is vested | is {amount} vested"
  retirement age: "assumes retirement at age {number}"
  beneficiary: "names {name} as beneficiary"
  ytd return: "has returned {amount} this year"
  notes | note | comments | remarks: "has the note {quote}"
