version: 2
noun: beach
class: place
words: beach
signs: lifeguard | sand type | blue flag | water quality + dogs allowed | water quality + parking
subject: "{@name}"
frames:
  sand type | sand: {say: [{when: sand type = white, say: "has {term} sand"}, {when: sand type = golden, say: "has {term} sand"}, {when: sand type = black, say: "has {term} sand"}, {when: sand type = fine, say: "has {term} sand"}, "has a {term} shore"]}
  sand color: "has {term} sand"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  length: "is {measure} long"
  lifeguard | lifeguard on duty: "has lifeguards"
  parking: "has parking | has {term} parking"
  restrooms | toilets: "has restrooms"
  showers: "has showers"
  amenities | facilities | features: "has {nouns}"
  blue flag: "has Blue Flag status"
  water quality: "has {term} water quality"
  water temperature: "has a water temperature of {amount}"
  activities: "offers {term}"
  dogs allowed | dog friendly: "allows dogs"
  wheelchair accessible | wheelchair access: "is wheelchair accessible"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
