version: 2
noun: catch
class: record
words: catch | fishing log | fishing catch
signs: angler + species | species + bait | species + released | bait + weight
subject: "{@angler}'s catch | the catch"
headline:
  - "{@angler} caught {@species:noun}[ at {@location:value}][ on {@date:date}][ at {@time:time}]"
  - "{@species:noun} was caught[ at {@location:value}] on {@date:date}"
frames:
  angler | fisherman | caught by | fisher: "was made by {name}"
  species | fish: "was {noun}"
  location | lake | river | spot | water body: "was made at {value}"
  date | caught | caught on | caught at: "was made on {date}"
  time: "was made at {time}"
  length: "measured {amount}"
  weight: "weighed {amount}"
  bait | lure | fly | bait used: "was taken on {nouns}"
  method | technique: "was taken by {term}"
  depth: "was taken at a depth of {amount}"
  water temperature: "was taken in {measure} water"
  released | catch and release: "was released"
  kept: "was kept"
  weather | conditions: "took place in {adjective} weather | took place in {term}"
  water: "was made at {capitalized} | was made in {term} water"
  peg | swim: "came from peg {numeral} | came from {name}"
  notes | note | comments | remarks: "has the note {quote}"
