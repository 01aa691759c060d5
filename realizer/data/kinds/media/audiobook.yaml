version: 2
noun: audiobook
class: work
words: audiobook | audio book
signs: author + narrator | narrator + duration | abridged | narrator | unabridged
subject: "{@name}"
frames:
  genre: "{term} {kind} | is in the {term} genre"
  author | writer: "{kind} by {name} | was written by {name}"
  narrator | read by | narrated by: "is narrated by {name}"
  publisher: "was published by {value}"
  release date | released | date published: "was released on {date}"
  year | release year | year released: "{year} {kind} | was released on {date}"
  duration | length | runtime | listening time: "runs {measure} | runs {name}"
  chapters: "has {number} chapters"
  abridged: "is abridged"
  unabridged: "is unabridged"
  series: "is part of the {name} series"
  language | in language | lang: "is in {name}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  price | cost | list price: "costs {amount} | is {adjective}"
