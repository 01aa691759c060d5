version: 2
noun: band
class: organization
words: band | music group
signs: genre + members + formed | genre + formed + origin | genre + formed + albums | lead singer | genre + members + albums | members + grammys | genre + members + origin
subject: "{@name}"
frames:
  genre: "{term} {kind} | plays {term}"
  origin | hometown | city | from: "{kind} from {value} | comes from {value}"
  country: "{kind} from {value} | comes from {value}"
  formed | year formed | formed year | founded | formed in | formation year: "was formed on {date}"
  members | lineup: "has {number} members | consists of {name}"
  lead singer | vocalist | frontman | lead vocalist: "is fronted by {name}"
  label | record label: "is signed to {name}"
  albums: "has released {number} albums | has released {name}"
  studio albums: "has released {number} studio albums"
  debut album: "debuted with the album {name}"
  biggest hit | top song | top track: "is best known for {quote}"
  peak position | highest position | chart peak: "peaked at number {number}"
  featuring artist | featured artist: "has a featured artist | features {name}"
  monthly listeners: "has {number} monthly listeners"
  followers: "has {number} followers"
  grammys | grammy wins: "has won {number} Grammys"
  disbanded: "disbanded on {date} | has disbanded"
  active | still active: "is active"
