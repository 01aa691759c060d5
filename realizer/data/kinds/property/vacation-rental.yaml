version: 2
noun: vacation rental
class: place
words: vacation rental | holiday home | holiday rental | short term rental
signs: host + nightly rate | minimum nights | cleaning fee | superhost | sleeps + bedrooms + nightly rate | host + room type | instant book | nightly rate + bathrooms | nightly rate + bedrooms | room type + beds
subject: "{@name}"
frames:
  type | property type: "is {noun}"
  bedrooms: "{count}-bedroom {kind} | has {number} bedrooms"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  room type: "is listed as {noun}"
  beds: "has {number} beds"
  bathrooms | baths: "has {number} bathrooms"
  amenities | features: "has {nouns}"
  wifi | wi fi: "has Wi-Fi"
  pool: "has a pool"
  hot tub: "has a hot tub"
  sleeps | guests | maximum guests | accommodates | occupancy: "sleeps {number}"
  host: "is hosted by {name}"
  superhost | host is superhost: "is run by a Superhost"
  nightly rate | price per night | nightly price | rate per night: "costs {amount} a night"
  price: "costs {amount}"
  cleaning fee: "has a cleaning fee of {amount}"
  minimum nights | minimum stay: "has a minimum stay of {measure} | has a {count}-night minimum"
  pets allowed | pet friendly: "allows pets"
  instant book | instant bookable: "can be booked instantly"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  id: "(ID {code})"
