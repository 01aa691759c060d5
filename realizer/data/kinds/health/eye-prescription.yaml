version: 2
noun: prescription
class: record
words: eyeglass prescription | glasses prescription
signs: right sphere + left sphere
subject: "{@patient}'s eye prescription"
frames:
  patient | name: "is for {name}"
  optometrist | doctor: "was written by {name}"
  exam date | date: "dates from {date}"
  right sphere | od sphere | sphere right | right eye:
    type: code
    say: "gives a sphere of {code} for the right eye"
  left sphere | os sphere | sphere left | left eye:
    type: code
    say: "gives a sphere of {code} for the left eye"
  pd | pupillary distance: "lists a pupillary distance of {amount}"
  lens type: "is for {term} lenses"
  progressive: "is for progressive lenses"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  notes | note | comments | remarks: "has the note {quote}"
