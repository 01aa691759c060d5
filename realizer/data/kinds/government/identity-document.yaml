version: 2
noun: document
class: record
words: passport | driver license | drivers license | identity card
signs: holder + issuing country + expires | holder + issuing authority | holder + class + expires | visa type | holder + issued + expires + nationality | issuing authority + expires
subject: "{@holder}'s {@type:term} | document {@id} | {@holder}'s document"
frames:
  id | number | document number | license number: "(number {code})"
  type | document type: "is {noun}"
  visa type: "is a {term} visa"
  class | license class: "is class {code}"
  holder | name | licensee | full name: "was issued to {name}"
  issuing authority | issued by | authority: "was issued by {value}"
  issuing country | country | issuing state | state: "was issued in {value}"
  issued | issue date: "was issued on {date}"
  nationality: "gives the holder's nationality as {name}"
  birth date | dob: "gives the holder's date of birth as {date}"
  entries: "allows {term} entries"
  max stay | duration of stay: "allows a stay of {measure}"
  restrictions: "has the restriction {quote}"
  points | penalty points: "has {number} penalty points"
  expires | expiry date | expiration date | valid until: "expires on {date}"
