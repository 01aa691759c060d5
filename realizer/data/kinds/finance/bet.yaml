version: 2
noun: bet
class: record
words: bet | wager
signs: stake + odds
subject: "{@bettor}'s bet | bet {@id}"
frames:
  bettor | punter: "was placed by {name}"
  selection | pick: "was on {name}"
  race | event | match: "was for {name}"
  stake:
    type: money
    say: "had a stake of {amount}"
  odds: "had odds of {code}"
  won: "won"
  payout | winnings: "paid {amount}"
