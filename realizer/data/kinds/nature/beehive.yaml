version: 2
noun: hive
class: record
words: hive | beehive
signs: honey yield | queen age | brood frames | apiary | queen present | mite count | beekeeper
subject: "hive {@id} | {@name}"
frames:
  type: "{name} {kind} | is of the {name} type"
  apiary: "{kind} at {value} | is at {value}"
  location: "{kind} at {value} | is at {value}"
  beekeeper | keeper: "is kept by {name}"
  bee species | bee breed | breed: "houses {name} bees"
  frames: "has {number} frames"
  brood frames: "has {number} brood frames"
  colony size | population: "has {number} bees"
  queen age: "has a queen aged {amount}"
  queen present: "has a queen"
  queen seen: "'s queen was seen"
  honey yield | honey | honey harvested: "has yielded {measure} of honey"
  temperament: "is {adjective}"
  mite count: "has a mite count of {number}"
  last inspection | last inspected | inspection date: "was last inspected on {date}"
