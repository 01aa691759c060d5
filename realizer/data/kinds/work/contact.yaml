version: 2
noun: contact
class: person
words: contact | contact point | address book
signs: company + email + phone | job title + email + phone | email + phone + preferred contact | mobile + email | relationship + phone | work phone | preferred contact | phone + birthday
subject: "{@name}"
frames:
  job title | title | position | role: "is {noun}"
  company | organization | employer | works for: "{kind} at {name} | works at {name}"
  department: "works in the {name} department"
  relationship: "is listed as {noun}"
  city | location: "is based in {value}"
  address: "has the address {name}"
  email | email address | e mail: "can be reached at {code}[ or {@phone:code}]"
  phone | phone number | telephone | tel:
    type: code
    say:
      - "can be reached at {code}"
  mobile | cell | mobile phone | cell phone:
    type: code
    say:
      - "has the mobile number {code}"
  work phone | office phone:
    type: code
    say:
      - "has the work number {code}"
  preferred contact | preferred contact method | contact preference: "prefers contact by {term}"
  language | preferred language: "prefers {name}"
  birthday: "has a birthday on {date}"
  last contacted | last contact: "was last contacted on {date}"
  tags | groups: "is tagged {quote}"
  id: "(ID {code})"
  newsletter opt in | newsletter | subscribed: "is subscribed to the newsletter"
  marketing opt in | opt in | opted in: "has agreed to marketing"
  do not call: "is on the do-not-call list"
  met at | where met: "was met at {name}"
  notes | note | comments | remarks: "has the note {quote}"
  owner | contact owner | assigned to: "is assigned to {name}"
  type | contact type: "is listed as {noun}"
