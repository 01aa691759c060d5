version: 2
noun: plot
class: record
words: cemetery plot | grave | burial | burial plot
signs: deceased + section | burial date | headstone | deceased + cemetery
subject: "plot {@plot} | plot {@id} | the grave of {@deceased}"
headline:
  - "{@deceased}, aged {@age:number}, was buried in plot {@plot:code}[ at {@cemetery:value}] on {@burial date:date}"
  - "{@deceased} was buried in plot {@plot:code}[ at {@cemetery:value}] on {@burial date:date}"
frames:
  plot | plot number | grave: "(plot {code})"
  cemetery: "is in {value}"
  section: "is in section {code}"
  row: "is in row {code}"
  deceased | occupant | interred | name: "holds the remains of {name}"
  burial date | buried | interment date: "was used for a burial on {date}"
  owner | purchaser | deed holder: "is owned by {name}"
  headstone | marker: "has a {term} marker | has a headstone"
  perpetual care: "has perpetual care"
  occupied: "is occupied"
  reserved: "is reserved"
  price | cost | fee | total | amount: "costs {amount}"
  age | age at death: "is for a person aged {number}"
  notes | note | comments | remarks: "has the note {quote}"
