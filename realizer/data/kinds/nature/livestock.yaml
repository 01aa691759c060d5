version: 2
noun: animal
class: record
words: livestock | cow | cattle | sheep | horse
signs: ear tag | sire + dam | breed + milk yield | breed + herd | sire | milk yield | breed + pasture
subject: "{@name} | animal {@ear tag} | animal {@id}"
frames:
  ear tag | tag number: "(tag {code})"
  tag | tag id: "(tag {code})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  color | colour: "{term} {kind} | is {term}"
  sex | gender:
    say:
      - "is {adjective}"
      - "is {noun}"
    values: {"M": "male", "F": "female"}
  breed: "is of the {name} breed"
  species: "is {noun}"
  birth date | born | dob | foaled: "was born on {date}"
  sire: "was sired by {name}"
  dam: "'s dam is {name}"
  weight | live weight: "weighs {measure} | has a weight of {amount}"
  height: "stands {measure} tall"
  owner: "is owned by {name}"
  trainer: "is trained by {name}"
  farm | stable: "is kept at {value}"
  herd | flock: "belongs to herd {code}"
  pasture | paddock: "grazes in {name}"
  milk yield: "has a milk yield of {amount}"
  daily milk | milk per day | daily yield | daily milk yield: "has a daily milk yield of {amount}"
  pregnant: "is pregnant"
  vaccinated: "is vaccinated"
  starts: "has {number} starts"
  wins: "has {number} wins"
  earnings: "has earned {amount}"
  lactations | lactation number: "has had {number} lactations"
  last calved | last calving | calving date: "last calved on {date}"
  due date: "is due on {date}"
  weaned: "has been weaned"
