version: 2
noun: animal
class: record
words: worming record | drench record | farrier visit | hoof trim | pasture move | shearing
signs: animal + farrier | from paddock + to paddock | cow + lesion | animal + days in milk | group + withdrawal days | animal + withdrawal days | animal + micron | cow + mobility score | cow + bull + heat seen | from holding + to holding | animal + girth
subject: "cow {@cow:numeral} | {@cow} | animal {@animal:numeral} | {@animal} | the group of {@group:term}"
frames:
  animal | horse | pony | doe | goat | pig | calf: "is called {name}"
  cow:
    type: code
    say: "is cow {code}"
  group | mob | herd | flock | animals: "is among the {term}"
  from holding: "was moved from {name} to {@to holding:name}[ on {@moved:date}] | was moved from {name}"
  to holding: "was moved to {name}"
  moved | moved on: "was moved on {date}"
  heat seen: "was seen in heat on {date}"
  bull: "was bred to {name}"
  girth: "has a girth of {amount}"
  estimated weight: "has an estimated weight of {amount}"
  species: "is {noun}"
  head count: "numbers {number}"
  drench | wormer: "was treated with {term}"
  given | given on | treated on | treatment date: "was treated on {date}"
  dose: "received a dose of {amount}"
  withdrawal days | withdrawal | withdrawal period: "was treated with {@product:term} under a withdrawal period of {number} days | has a withdrawal period of {measure} | has a withdrawal period of {number} days"
  product: "'s product is {term}"
  farrier: "was seen by {name}"
  work done: "received {nouns}"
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
  next visit | next visit weeks: "is due for another visit in {measure} | is due for another visit on {date}"
  weight: "has a {@micron:number}-micron fleece of {measure} | weighs {measure}"
  notes | note | comments | remarks: "has the note {quote}"
