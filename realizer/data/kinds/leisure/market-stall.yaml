version: 2
noun: stall
class: record
words: market stall
signs: trader + pitch | trader + sells
subject: "{@trader}'s stall | stall {@id}"
frames:
  trader | stallholder | vendor: "is run by {name}"
  pitch | pitch number: "is on pitch {numeral} | is at {value}"
  market: "is at {value}"
  sells | goods: "sells {term}"
  frontage: "has a frontage of {amount}"
  daily fee:
    type: money
    say: "costs {amount} a day"
  fee:
    type: money
    say: "costs {amount}"
  insured: "is insured"
  power | needs power: "needs power"
