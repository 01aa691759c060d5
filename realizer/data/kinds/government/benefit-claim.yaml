version: 2
noun: claim
class: record
words: benefit claim
signs: applicant + benefit + weekly amount | applicant + benefit + monthly amount
subject: "{@applicant}'s claim"
frames:
  applicant | claimant: "was made by {name}"
  benefit: "is for {term}"
  weekly amount: "comes to {amount} a week"
  monthly amount: "comes to {amount} a month"
  start date: "has a start date of {date}"
