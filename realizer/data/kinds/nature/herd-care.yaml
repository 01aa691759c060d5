version: 2
noun: animal
class: record
words: worming record | drench record | farrier visit | hoof trim | pasture move | shearing
signs: product + withdrawal days | animal + farrier | from paddock + to paddock | cow + lesion | animal + days in milk | group + head + product | animal + micron | cow + mobility score
subject: "cow {@cow:numeral} | {@cow} | animal {@animal:numeral} | {@animal} | the group of {@group:term}"
frames:
  animal | horse | pony | doe | goat: "is called {name}"
  cow:
    type: code
    say: "is cow {code}"
  group | mob | herd | flock: "is among the {term}"
  species: "is {noun}"
  head | head count: "numbers {number}"
  product | drench | wormer: "was treated with {term}"
  given | given on | treated on | treatment date: "was treated on {date}"
  dose: "received a dose of {amount}"
  withdrawal days | withdrawal | withdrawal period: "has a withdrawal period of {measure} | has a withdrawal period of {number} days"
  farrier: "was seen by {name}"
  work done: "received {term}"
  lesion: "had {noun} on the {@foot:term} foot | had {noun}"
  foot: "was treated on the {term} foot"
  block fitted: "was fitted with a block"
  mobility score: "had a mobility score of {number}"
  from paddock | from field: "was moved from {name} to {@to paddock:name} | was moved from {name}"
  to paddock | to field: "was moved to {name}"
  am | am yield | morning yield: "gave {measure} in the morning and {@pm:measure} in the evening | gave {measure} in the morning"
  pm | pm yield | evening yield: "gave {measure} in the evening"
  days in milk: "has been in milk for {number} days"
  micron: "has a {number}-micron fleece"
  staple | staple length: "has a staple length of {amount}"
  cost | fee: "had a bill of {amount}"
  next visit | next visit weeks: "is due for another visit in {measure} | is due for another visit on {date}"
  weight: "has a {@micron:number}-micron fleece of {measure} | weighs {measure}"
  notes | note | comments | remarks: "has the note {quote}"
