version: 2
noun: license
class: record
words: business license | license
signs: licensee + issued by + valid to | licensee + type + valid from | business + activity + annual fee | business + activity + home based | driver + badge number + renewal due | licensee + type + issued + valid to
subject: "{@licensee}'s {@type:term} license | {@licensee}'s license | {@business}'s license | {@driver}'s license | license {@id}"
frames:
  licensee | holder: "is held by {name}"
  type | license type: "is a {term} license"
  issued by | issuing authority: "was issued by {value}"
  valid from: "is valid from {date} to {@valid to:date} | is valid from {date}"
  valid to | valid until | expires: "expires on {date}"
  business | trading name: "is held by {name}"
  driver: "is held by {name}"
  badge number: "(badge {code}) | carries the badge number {code}"
  activity | business activity: "covers {term}"
  home based: "is for a home-based business"
  employees: "covers {number} employees"
  vehicle: "covers a {name}"
  seats: "covers {number} seats"
  wheelchair accessible: "is for a wheelchair-accessible vehicle"
  annual fee: "costs {amount} a year"
  renewal due: "is due for renewal on {date}"
  id: "(number {code})"
  issued | issue date: "was issued on {date}"
