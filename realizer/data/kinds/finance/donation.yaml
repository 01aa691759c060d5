version: 2
noun: donation
class: record
words: donation | gift | contribution | pledge | donate action
signs: donor + amount | amount + tax deductible | donor + campaign + amount | in memory of | donor + amount + campaign | donor + items | recipient + tax deductible
subject: "donation {@id} | {@donor}'s donation | the donation to {@recipient}"
headline:
  - "{@donor} donated {@amount:amount}[ to {@recipient}][ for {@fund:value}][ in memory of {@in memory of}][ on {@date:date}]"
frames:
  donor | contributor | supporter | donated by: "was made by {name}"
  amount | donation | gift amount: "was for {amount}"
  value | estimated value: "was valued at {amount}"
  recipient | charity | organization | nonprofit: "went to {name}"
  date | received | received date: "was made on {date}"
  campaign | appeal: "supports the {name} campaign"
  fund | designation | cause | program: "is designated for {name}"
  payment method | method | paid by | paid with: "was made by {term}"
  recurring: "is recurring"
  frequency: "is a {term} gift"
  anonymous: "is anonymous"
  tax deductible: "is tax-deductible"
  matched | employer match: "is matched with {amount} | is matched"
  in memory of: "was made in memory of {name}"
  in honor of: "was made in honor of {name}"
  message: "came with the message {quote}"
  receipt sent: "has been acknowledged with a receipt"
  thank you sent | thanked | acknowledged | acknowledgment sent | thank you letter sent: "has been acknowledged"
  gift aid: "qualifies for Gift Aid"
  items | goods | donated items: "consisted of {number} items | consisted of {nouns}"
  tax year: "falls in tax year {code}"
