version: 2
noun: item
class: record
words: pawn ticket | pawn
signs: pawned | redeem by + loan
subject: "the {@item:term} | pawn ticket {@id}"
frames:
  item | pledge | item pawned | pawned item: "is {noun}"
  customer | borrower | pledgor: "was pawned by {name}"
  pawned | pawn date: "was pawned on {date}"
  loan | loan amount:
    type: money
    say: "secures a loan of {amount}"
  monthly interest:
    type: percent
    say: "carries interest of {amount} a month"
  redeem by: "must be redeemed by {date}"
  redeemed: "was redeemed on {date} | has been redeemed"
