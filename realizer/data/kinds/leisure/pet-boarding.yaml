version: 2
noun: stay
class: record
words: pet boarding | kennel stay | pet sitting
signs: pet + kennel | pet + sitter | pet + check in + check out
subject: "{@pet:capitalized}'s stay | the stay for {@pet}"
frames:
  pet | pet name | dog: "is for {name}"
  breed: "({name})"
  owner | client: "lists {name} as the owner"
  sitter: "is with {name}"
  check in | drop off | start date: "runs from {date} to {@check out:date} | starts on {date}"
  check out | pick up | end date: "ends on {date}"
  nights: "lasts {number} nights"
  kennel | run: "is in kennel {code}"
  nightly rate: "costs {amount} a night"
  price | cost | fee | total | amount: "costs {amount}"
  medication | needs medication: "includes medication | includes {term}"
  feeding | feeding instructions: "has the feeding note {quote}"
  meals per day: "includes {number} meals a day"
  own food: "uses the pet's own food"
  notes | note | comments | remarks: "has the note {quote}"
