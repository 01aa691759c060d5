version: 2
noun: account
class: record
words: aging report | aged receivables | aged debtors
signs: 31 60 days + current | 31 60 days + 61 90 days | 31 60 days + over 90
subject: "{@customer}'s account | the account with {@vendor}"
frames:
  customer | client | name: "belongs to {name}"
  vendor | supplier: "is with {name}"
  total due | total | balance: {type: money, say: "has {amount} outstanding"}
  current: {type: money, say: "has {amount} in the current bracket"}
  0 30 days | 0 30: {type: code, say: "has {code} in the 0–30 day bracket"}
  1 30 days | 1 30: {type: code, say: "has {code} in the 1–30 day bracket"}
  31 60 days | 31 60: {type: code, say: "has {code} in the 31–60 day bracket"}
  61 90 days | 61 90: {type: code, say: "has {code} in the 61–90 day bracket"}
  over 90 | over 90 days | 90 days: {type: money, say: "has {amount} in the bracket over 90 days"}
