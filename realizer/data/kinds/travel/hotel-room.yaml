version: 2
noun: room
class: place
words: hotel room | room | suite | guest room
signs: bed type + nightly rate | bed type + view | bed type + sleeps | view + nightly rate | minibar | hotel + balcony | bed type + size
subject: "room {@id} | {@name}"
frames:
  type | category: "{term} {kind} | is in the {term} category"
  hotel | property: "{kind} at {name} | is at {name}"
  floor: "is on floor {code}"
  bed type | bed | bed size: "has a {term} bed"
  beds: "has {number} beds | has {term}"
  housekeeping status | housekeeping: "is {adjective} | has the housekeeping status {quote}"
  view: "has a {term} view | has a view"
  balcony: "has a balcony"
  minibar | mini bar: "has a minibar"
  bathtub: "has a bathtub"
  amenities | features: "has {nouns}"
  size | area | floor size: "measures {measure}"
  sleeps | maximum occupancy | occupancy | maximum guests | capacity: "sleeps {number}"
  nightly rate | price per night | rate per night: "costs {amount} a night"
  price | rate: "costs {amount}"
  breakfast included: "includes breakfast"
  smoking | smoking allowed: "allows smoking"
  accessible | wheelchair accessible: "is wheelchair accessible"
  available: "is available"
