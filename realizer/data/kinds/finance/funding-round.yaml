version: 2
noun: round
class: record
words: funding round | round | funding
signs: company + amount + investors | company + amount + valuation | pre money valuation | post money valuation | company + amount + lead investor | company + use of funds
subject: "{@company}'s funding round"
headline:
  - "{@company} raised {@amount:amount}[ in a {@type} round][ on {@date:date}]"
frames:
  company | startup | organization: "was raised by {name}"
  amount | amount raised | raised | money raised | round size: "raised {amount}"
  type | round | stage | series | name: "was a {name} round"
  date | announced | announced date: "was announced on {date}"
  lead investor | lead | led by: "was led by {name}"
  investors | participants | other investors: "drew {number} investors | included {name}"
  valuation: "valued the company at {amount}"
  pre money valuation: "had a pre-money valuation of {amount}"
  post money valuation: "had a post-money valuation of {amount}"
  equity | equity offered | stake: "was for a stake of {amount}"
  sector | industry: "was in the {term} sector"
  use of funds | purpose: "will fund {term}"
