version: 2
noun: vaccination
class: record
words: vaccination | immunization | immunisation
signs: vaccine + dose number | vaccine + lot number | vaccine + patient | vaccine + administered by | vaccine + next dose | vaccine + date | vaccine + booster
subject: "{@patient}'s vaccination | vaccination {@id}"
headline:
  - "{@patient} received the {@vaccine} vaccine[ at {@clinic:value}][ on {@date:date}]"
frames:
  patient | recipient | name | pet | child | child name | child's name: "was given to {name}"
  vaccine | vaccine type: "used the {name} vaccine"
  dose number | dose: "was dose number {count} | was a dose of {measure} | was the {term} dose"
  booster: "was a booster"
  date | date administered | administered | date given | given on | given | vaccination date: "was given on {date}"
  clinic | location | facility | provider: "was given at {value}"
  administered by | nurse | vaccinator | given by: "was given by {name}"
  injection site | site: "was given in the {term}"
  manufacturer: "involved a product of {value}"
  lot number | lot | batch | batch number: "came from lot {code}"
  next dose | next dose date | next due | next dose due | due | booster due: "is to be followed by another dose on {date}"
