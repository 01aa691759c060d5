version: 2
noun: item
class: record
words: lost property | lost and found | found item | lost item
signs: item + found at | item + claimed | found by + claimed | item + handed in by
subject: "the {@item:term} | item {@id}"
frames:
  item | description | item description | item found | found item | lost item | object: "is {noun}"
  color: "is {term}"
  found on | date found | found date | date: "was found on {date}"
  found at | location found | found location | location | where found | found in | where: "was found at {value}"
  handed in by | found by | turned in by | finder: "was handed in by {name}"
  storage shelf | shelf: "is kept on shelf {code}"
  storage bin | bin: "is kept in bin {code}"
  stored at | storage location | held at: "is kept at {value}"
  claimed: "has been claimed"
  claimed by: "was claimed by {name}"
  hold until | dispose after | keep until: "will be kept until {date}"
  id | code | reference: "(ID {code})"
  notes | note | comments | remarks: "has the note {quote}"
