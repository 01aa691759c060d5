version: 2
noun: hive
class: record
words: hive | beehive
signs: honey yield | queen age | brood frames | apiary | queen present | mite count | beekeeper | queen seen | supers added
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
  queen seen: "had its queen spotted"
  eggs seen: "had eggs visible"
  queen cells: "has {number} queen cells | has queen cells"
  supers added: "was given {number} supers"
  supers: "has {number} supers"
  honey yield | honey | honey harvested: "has yielded {measure} of honey"
  temperament: "is {adjective}"
  mite count: "has a mite count of {number}"
  last inspection | last inspected | inspection date: "was last inspected on {date}"
  date: "was inspected on {date}"
  stores: "has {term} stores"
  fed: "was fed {term} | was fed"
