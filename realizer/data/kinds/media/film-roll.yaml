version: 2
noun: roll
class: record
words: film roll
signs: stock + exposures | stock + camera + iso
subject: "the roll of {@stock}"
frames:
  stock | film stock | film: "is {name}"
  camera: "was shot on a {name}"
  iso: "was shot at ISO {code}"
  exposures | frames: "has {number} exposures"
  developer: "was developed with {name}"
  lab: "was developed at {value}"
  scanned: "has been scanned"
