version: 2
noun: option
class: record
words: option contract | stock option
signs: underlying + strike | strike + open interest | strike + implied volatility
subject: "the {@underlying:code} {@type:term} option | the {@underlying:code} option | option {@id}"
frames:
  underlying | ticker: "is on {code}"
  type | option type: "is a {term} option"
  strike | strike price:
    type: money
    say: "has a strike price of {amount}"
  premium: "has a premium of {amount}"
  open interest: "has open interest of {number}"
  implied volatility | iv: "has an implied volatility of {amount}"
  expiration | expiry | expiration date | expires: "expires on {date}"
