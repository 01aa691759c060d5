version: 2
noun: box
class: record
words: moving box | box | storage box
signs: contents + fragile | contents + packed by | contents + room
subject: "box {@id} | {@name}"
frames:
  contents | items: "holds {nouns}"
  room | destination room: "is for the {term}"
  size: "is {term}"
  weight: "weighs {amount}"
  fragile: "is fragile"
  packed by: "was packed by {name}"
  packed | packed on: "was packed on {date} | has been packed"
  unpacked: "has been unpacked"
  location | storage location | stored in | shelf: "is kept in {value} | is kept in {code}"
  notes | note | comments | remarks: "has the note {quote}"
