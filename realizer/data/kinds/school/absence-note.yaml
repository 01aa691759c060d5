version: 2
noun: student
class: person
words: absence note
signs: student + days off + reason
subject: "{@student}"
frames:
  student | child | pupil: "is called {name}"
  class | form: "is in class {code}"
  days off | days absent | days missed: "missed {number} days because of {@reason:term} | missed {number} days"
  reason: "was absent because of {term}"
  reported by: "was reported absent by {capitalized} | was reported absent by the {term}"
