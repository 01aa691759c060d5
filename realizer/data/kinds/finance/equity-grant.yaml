version: 2
noun: grant
class: record
words: stock grant | option grant | equity grant
signs: options + strike price | vesting + vested | rsus
subject: "{@grantee}'s grant | grant {@id}"
frames:
  grantee | employee | holder: "was made to {name}"
  grant date | granted: "was made on {date}"
  options: "covers {number} options[ at a strike price of {@strike price:amount}]"
  shares: "covers {number} shares"
  rsus: "covers {number} RSUs"
  strike price | exercise price: "has a strike price of {amount}"
  vesting | vesting period | vesting schedule: "vests over {measure} | has the vesting schedule {quote}"
  cliff: "has a {measure} cliff"
  vested:
    type: number
    say: "has {amount} vested"
