version: 2
noun: deposit
class: record
words: security deposit | tenancy deposit
signs: deposit held | tenant + amount returned
subject: "{@tenant}'s deposit"
frames:
  tenant: "was paid by {name}"
  deposit held:
    type: money
    say: "came to {amount}"
  deductions:
    type: money
    say: "had {amount} deducted[ for {@deducted for:nouns}]"
  deducted for: "had deductions for {nouns}"
  amount returned:
    type: money
    say: "had {amount} returned"
