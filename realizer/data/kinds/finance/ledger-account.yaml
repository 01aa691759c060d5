version: 2
noun: account
class: record
words: gl account | ledger account
signs: gl code | statement balance + ledger balance
subject: "the {@name} account | account {@gl code}"
frames:
  gl code | gl account number:
    type: code
    say: "(GL code {code})"
  class | account class: "is classed as {term}"
  ytd balance: "has a year-to-date balance of {amount}"
  statement balance: "has a statement balance of {amount}"
  ledger balance | book balance: "has a ledger balance of {amount}"
  statement date: "has a statement dated {date}"
  unmatched items: "has {number} unmatched items"
  reconciled: "has been reconciled"
