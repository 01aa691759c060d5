version: 2
noun: payout
class: record
words: payout | settlement
signs: gross sales + net payout | platform fee + net payout
subject: "payout {@id} | the payout to {@seller}"
frames:
  seller | merchant | recipient | vendor: "goes to {name}"
  net payout | net | amount | net amount:
    type: money
    say: "comes to {amount}"
  gross sales | gross | gross amount: "is based on gross sales of {amount}"
  platform fee | fees | processing fee: "carries {amount} in fees"
  refunds: "reflects {amount} in refunds"
  arrival date: "has an arrival date of {date}"
