version: 2
noun: contact
class: person
words: contact | address book
signs: phone + birthday | phone + relationship | email + last contacted | email + phone + birthday | preferred contact method
subject: "{@name}"
frames:
  relationship | relation: "is {noun}"
  job title | role | occupation: "is {noun}"
  company | organization | employer | works for: "{kind} at {value} | works at {value}"
  address | street address | home address: "lives at {name}[ in {@city:value}]"
  city | town: "is based in {value}"
  phone | phone number | telephone | mobile | cell | mobile phone: "can be reached at {code}[ or {@email:code}]"
  email | email address: "can be reached at {code}"
  work phone | office phone: "can be reached at work at {code}"
  preferred contact method | preferred contact: "prefers to be contacted by {term}"
  birthday: "has a birthday on {date} | has a birthday on {name}"
  hobbies | interests: "enjoys {term}"
  last contacted | last contact: "was last contacted on {date}"
  favorite | starred: "is a favorite contact"
  emergency contact: "is an emergency contact | lists {name} as an emergency contact"
