version: 2
noun: gift card
class: record
words: gift card | gift certificate | card
signs: balance + redeemed | initial value + balance + expiry date | recipient + initial value + balance | reloadable | purchaser + recipient + message + initial value
subject: "gift card {@id} | {@recipient}'s gift card"
frames:
  purchaser | sender | purchased by | buyer: "was bought by {name}"
  from: "is from {name}"
  recipient | to: "is for {name}"
  issue date | issued | issued date | purchase date: "was issued on {date}"
  store | merchant | retailer | brand: "can be used at {name}"
  initial value | value | amount | initial balance | original amount | face value: "was issued for {amount}"
  balance | remaining balance | current balance | remaining: "has {amount} remaining"
  message: "carries the message {quote}"
  redeemed: "was redeemed on {date} | has been redeemed"
  last used: "was last used on {date}"
  reloadable: "is reloadable"
  expiry date | expires | expiration date | valid until: "expires on {date}"
  active: "is active"
  last four | last4 | card last4:
    type: code
    say: "has a number ending in {code}"
