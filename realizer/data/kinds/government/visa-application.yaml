version: 2
noun: application
class: record
words: visa application
signs: applicant + visa type
subject: "{@applicant}'s visa application"
frames:
  applicant | applicant name | name: "was made by {name}"
  visa type: "is for a {term} visa[ for {@country:value}]"
  country | destination | destination country: "is for {value}"
  nationality: "gives the nationality as {name}"
  submitted | submitted on | application date: "was submitted on {date}"
  consulate | embassy: "was lodged at {value}"
  interview date: "includes an interview on {date}"
  biometrics done | biometrics: "includes biometrics"
  sponsor: "is sponsored by {name}"
  fee: "costs {amount}"
  fee paid: "has been paid for"
  decision date: "has a decision date of {date}"
  notes | note | comments | remarks: "has the note {quote}"
