version: 2
noun: passport
class: record
words: passport
signs: passport number + expires | passport number + issued
subject: "{@name}'s passport | passport {@passport number}"
frames:
  name | holder: "belongs to {name}"
  passport number | passport no:
    type: code
    say: "has the number {code}"
  nationality: "gives the nationality as {name}"
  country | issuing country: "was issued by {value}"
  issued | issue date: "was issued on {date}"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  renewal needed | needs renewal: "is due for renewal"
  blank pages: "has {number} blank pages"
  notes | note | comments | remarks: "has the note {quote}"
