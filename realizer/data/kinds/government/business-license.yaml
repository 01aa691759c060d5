version: 2
noun: license
class: record
words: business license
signs: licensee + issued by + valid to | licensee + type + valid from
subject: "{@licensee}'s {@type:term} license | {@licensee}'s license | license {@id}"
frames:
  licensee: "is held by {name}"
  type | license type: "is a {term} license"
  issued by | issuing authority: "was issued by {value}"
  valid from: "is valid from {date} to {@valid to:date} | is valid from {date}"
  valid to | valid until | expires: "expires on {date}"
