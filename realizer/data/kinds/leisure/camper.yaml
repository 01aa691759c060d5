version: 2
noun: camper
class: person
words: camper | camp registration | summer camp
signs: camper + cabin | camper + session
subject: "{@camper} | {@name}"
frames:
  camper | camper name: "is called {name}"
  age: "{count}-year-old {kind} | is {number} years old"
  session | week: "is registered for {name}"
  cabin: "is in the {name} cabin"
  counselor: "is supervised by {name}"
  allergies: "is allergic to {term}"
  swim level: "swims at the {term} level"
  shirt size | t shirt size: "wears shirt size {code}"
  parent | guardian: "has {name} as a guardian"
  paid in full | paid: "has paid in full"
  waiver signed: "has a signed waiver"
  notes | note | comments | remarks: "has the note {quote}"
