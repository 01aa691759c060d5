version: 2
noun: campaign
class: record
words: campaign | ad campaign | marketing campaign | email campaign | ad
signs: impressions + clicks | channel + budget + conversions | open rate | spend + clicks | click through rate | channel + budget + audience
subject: "the {@name} campaign | campaign {@id}"
dated by: end date | send date
frames:
  advertiser | client | brand: "is for {name}"
  channel | platform | network: "runs on {name}"
  start date | launch date | start: "runs from {date} to {@end date:date} | starts on {date}"
  end date | end: "ends on {date}"
  send date | sent date | sent at: "goes out on {date}"
  subject | subject line: "has the subject line {quote}"
  audience | target audience | segment: "targets {term}"
  objective | goal: "aims at {term}"
  budget: "has a budget of {amount}"
  spend | spent | cost | amount spent: "has cost {amount}"
  recipients | emails sent | sent: "went to {number} recipients"
  impressions: "drew {number} impressions"
  opens: "drew {number} opens"
  clicks: "drew {number} clicks"
  leads: "drew {number} leads"
  conversions: "drew {number} conversions"
  unsubscribes: "drew {number} unsubscribes"
  open rate: "has an open rate of {amount}"
  click through rate | ctr | click rate: "has a click-through rate of {amount}"
  conversion rate: "has a conversion rate of {amount}"
  cost per click | cpc: "costs {amount} per click"
  revenue: "brought in {amount}"
  roi: "has an ROI of {amount}"
  owner | manager: "is managed by {name}"
