version: 2
noun: dose
class: record
words: medication log | dose log
signs: medication + given by | medication + taken + time
subject: "{@patient}'s dose of {@medication:term} | the dose of {@medication:term}"
frames:
  patient | resident | name: "was for {name}"
  medication | drug | medicine: "was of {term}"
  dose | dosage: "was {amount}"
  date: "is logged for {date}[ at {@time:time}]"
  time: "is logged for {time}"
  scheduled time: "was due at {time}"
  given at | taken at | time given: "was given at {time}"
  given by | administered by | nurse: "was given by {name}"
  taken | given: "was taken"
  with food: "was taken with food"
  refused: "was refused"
  side effects: "caused {term}"
  notes | note | comments | remarks: "has the note {quote}"
