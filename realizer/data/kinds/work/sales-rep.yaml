version: 2
noun: sales representative
class: person
words: sales rep | salesperson | rep | account executive
signs: quota attainment | deals closed + region | quota + deals closed | win rate + average deal size | pipeline + quota | quota + commission | quota + sales + region | quota + sales + commission rate | sales + commission
subject: "{@name}"
frames:
  region | territory: "covers the {name} region"
  team: "is on the {name} team"
  manager: "reports to {name}"
  deals closed | deals won | closed deals | deals: "closed {number} deals[ in {@period}]"
  period | quarter | month: "'s reporting period is {name}"
  sales | revenue | bookings | actual | sales ytd | closed | closed won | sales total | total sales | gross sales: "brought in {amount}[ against a quota of {@quota:amount}]"
  quota | target | sales target: "has a quota of {amount}"
  quota attainment | attainment | percent of quota: "reached {amount} of quota[ in {@period}]"
  quota met | met quota: "met the quota"
  win rate: "has a win rate of {amount}"
  average deal size: "has an average deal size of {amount}"
  pipeline | pipeline value: "has a pipeline worth {amount}"
  calls | calls made: "made {number} calls"
  new customers | new accounts: "signed {number} new customers"
  commission | commission earned: "earned {amount} in commission"
  commission rate: "has a commission rate of {amount}"
  id: "(ID {code})"
  closed sales | sales closed: "has closed sales of {amount}"
