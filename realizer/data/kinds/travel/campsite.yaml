version: 2
noun: campsite
class: record
words: campsite | camp site | pitch
signs: campground + hookups | campground + site number | max rv length | site number + nightly fee | fire ring
subject: "site {@site number} | site {@id} | {@name}"
frames:
  site number | site | site id: "(site {code})"
  campground | park: "{kind} at {value} | is at {value}"
  type | site type: "is a {term} site"
  loop: "is on loop {code}"
  shaded | shade: "is shaded"
  max occupancy | max people | capacity | sleeps: "sleeps {number}"
  max rv length | max vehicle length: "takes RVs of up to {amount}"
  hookups | hookup: "has {term} hookups | has hookups"
  electric | electricity: "has electricity"
  fire ring | fire pit: "has a fire ring"
  picnic table: "has a picnic table"
  waterfront: "is on the water"
  pets allowed: "allows pets"
  nightly fee | nightly rate | price per night | rate | fee: "costs {amount} a night"
  reservable: "can be reserved"
  accessible: "is accessible"
  notes | note | comments | remarks: "has the note {quote}"
