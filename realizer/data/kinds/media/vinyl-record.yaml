version: 2
noun: record
class: record
words: vinyl | vinyl record | record collection | lp
signs: album + pressing | album + first pressing | album + artist + condition | sleeve condition | artist + rpm
subject: "{@album} | {@name}"
frames:
  album | title: "is called {name}"
  artist | band: "{kind} by {name} | is by {name}"
  genre: "{term} {kind} | is {term}"
  release year | year | released: "was released in {year}"
  label | record label: "was released by {name}"
  catalog number: "has catalog number {code}"
  format: "is in {name} format"
  rpm | speed: "plays at {number} rpm"
  first pressing | original pressing: "is a first pressing"
  pressing: "is a {term} pressing"
  media condition | vinyl condition: "is graded {code}"
  condition: "is in {shape} condition | is graded {code}"
  sleeve condition: "has a sleeve graded {code}"
  signed: "is signed"
  purchase date | purchased | bought | acquired | date acquired: "was bought on {date}"
  purchase price | price paid | paid | cost: "was bought for {amount}"
  value | estimated value | current value | market value | worth: "is valued at {amount}"
  pressing year: "was pressed in {year}"
  notes | note | comments | remarks: "has the note {quote}"
