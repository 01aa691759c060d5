version: 2
noun: entry
class: record
words: accounting entry | general ledger entry
signs: debit account + credit account | account + debit + posted by | account + credit + posted by | account code + debit + date | account code + credit + date | account + debit + credit + date | account + debit + memo | account + credit + memo
subject: "entry {@id} | the entry"
frames:
  id | entry number | entry no | entry id: "({code})"
  amount:
    type: money
    say: "is for {amount}"
  account | account name | gl account | ledger account: "is in the {name} account[ under code {@account code:code}]"
  account code | gl code | account number | account no | nominal code: {type: code, say: "is in account {code}"}
  debit | debit amount | dr: {type: money, say: "records a debit of {amount}"}
  credit | credit amount | cr: {type: money, say: "records a credit of {amount}"}
  balance | running balance: {type: money, say: "leaves a balance of {amount}"}
  reference | ref: "has the reference {code}"
  debit account: "debits {name}"
  credit account: "credits {name}"
  date | entry date | posting date | transaction date: "is dated {date}"
  memo | description | narration | particulars: "is described as {quote}"
  entered by | prepared by: "was entered by {name}"
  posted by: "was posted by {name}"
  posted: "was posted on {date} | has been posted"
  reversed: "has been reversed"
