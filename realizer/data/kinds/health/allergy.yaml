version: 2
noun: person
class: person
words: allergy record
signs: allergen + reaction
subject: "{@name} | {@patient}"
frames:
  patient: "is called {name}"
  allergen | allergic to: "is allergic to {term}"
  reaction: "reacts with {term}"
  severity: "has a {term} allergy"
  epipen | auto injector: "has an auto-injector"
