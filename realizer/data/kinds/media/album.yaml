version: 2
noun: album
class: work
words: album | music album | music release
signs: artist + tracks | artist + label + year | artist + label + release date | artist + certification | artist + producer + label | artist + copies sold | artist + singles | artist + label + genre | artist + format + year | discs + format + duration | studio + tracks
subject: "{@album} | {@name}"
frames:
  year | release year: "{year} {kind} | was released on {date}"
  genre: "{term} {kind} | is in the {term} genre"
  artist | band | performer | by artist: "{kind} by {name} | was recorded by {name}"
  label | record label: "was released by {name}"
  release date | released | date published: "was released on {date}"
  producer: "was produced by {name}"
  studio | recorded at: "was recorded at {value}"
  tracks | songs | tracklist: "has {number} tracks | includes {name}"
  duration | length | runtime | total length: "runs {measure} | runs {code}"
  format: "is available on {term}"
  singles | lead single: "has {number} singles | includes the single {name}"
  explicit: "has explicit lyrics"
  peak position | chart peak | peak chart position | chart position: "reached number {number} on the charts"
  copies sold | sales | units sold: "has sold {number} copies | has sales of {amount}"
  certification: "is certified {term}"
  composer | composed by: "was composed by {name}"
  discs: "has {number} discs"
  self released: "was self-released"
  remastered: "has been remastered"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  price | cost | list price: "costs {amount} | is {adjective}"
  album: "is {name}"
