version: 2
noun: entry
class: record
words: accounting entry | general ledger entry
signs: debit account + credit account
subject: "entry {@id} | the entry"
frames:
  id | entry number | entry no | entry id: "({code})"
  amount:
    type: money
    say: "is for {amount}"
  debit account: "debits {name}"
  credit account: "credits {name}"
  date | entry date: "is dated {date}"
  memo | description: "is described as {quote}"
  posted by: "was posted by {name}"
  posted: "was posted on {date} | has been posted"
  reversed: "has been reversed"
