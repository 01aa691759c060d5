version: 2
noun: campground
class: place
words: campground | campsite | camping | rv park
signs: sites + showers | sites + nightly rate | hookups | campfires allowed | tent sites | drinking water + sites | drinking water + season | rv sites | sites + toilets
subject: "{@name}"
frames:
  park: "{kind} in {value} | is in {value}"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  sites | pitches: "has {number} sites"
  tent sites: "has {number} tent sites"
  rv sites: "has {number} RV sites"
  hookups | electric hookups | rv hookups: "has hookups | has {term} hookups"
  showers: "has showers | has {number} showers"
  toilets | restrooms: "has toilets | has {term} toilets"
  drinking water | potable water: "has drinking water"
  amenities | facilities: "has {nouns}"
  elevation: "lies at an elevation of {amount}"
  season | open season: "is open {name}"
  nightly rate | price per night | nightly fee | fee per night: "costs {amount} a night"
  fee | price: "costs {amount}"
  campfires allowed | fires allowed | campfires: "allows campfires"
  pets allowed | pet friendly: "allows pets"
  dogs allowed: "allows dogs"
  reservation required | reservations required: "requires a reservation"
  reservable | reservations: "takes reservations"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
