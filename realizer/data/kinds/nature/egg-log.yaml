version: 2
noun: coop
class: record
words: egg log | egg collection | coop
signs: hens + eggs collected | coop + eggs collected
subject: "the {@coop:name} flock | the flock"
frames:
  coop | flock: "is called {name}"
  eggs collected | eggs | eggs laid | laid: "laid {number} eggs[ on {@date:date}]"
  soft shelled: "had {number} soft-shelled eggs"
  date: "was checked on {date}"
  hens | birds | layers: "has {number} hens"
  breed: "houses {name} hens"
  cracked | broken | cracked eggs: "had {number} cracked eggs"
  feed | feed used: "used {measure} of feed"
  collected by: "was tended by {name}"
  notes | note | comments | remarks: "has the note {quote}"
