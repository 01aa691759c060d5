version: 2
noun: account
class: record
words: gl account | ledger account
signs: gl code | statement balance + ledger balance | opening balance + closing balance + debits | opening balance + closing balance + credits
subject: "the {@name} account | account {@gl code}"
frames:
  gl code | gl account number:
    type: code
    say: "(GL code {code})"
  class | account class | type | account type: "is classed as {term}"
  ytd balance: "has a year-to-date balance of {amount}"
  statement balance: "has a statement balance of {amount}"
  ledger balance | book balance: "has a ledger balance of {amount}"
  statement date: "has a statement dated {date}"
  unmatched items: "has {number} unmatched items"
  reconciled: "has been reconciled"
  opening balance | beginning balance: {type: money, say: "opened at {amount}"}
  debits | total debits: {type: money, say: "shows debits of {amount}"}
  credits | total credits: {type: money, say: "shows credits of {amount}"}
  closing balance | ending balance: {type: money, say: "closed at {amount}"}
  period | month: "'s period is {date} | 's period is {name}"
