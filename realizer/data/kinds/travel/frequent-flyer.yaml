version: 2
noun: member
class: person
words: frequent flyer
signs: miles + home airport | miles + seat preference
subject: "{@name}"
frames:
  program: "belongs to {name}"
  status | tier: "has {term} status"
  miles: "has {number} miles | has {measure}"
  home airport: "flies from {name}"
  seat preference: "prefers {term} seats"
