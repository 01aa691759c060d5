version: 2
noun: comic
class: work
words: comic | comic book | comic issue | manga | graphic novel
signs: writer + artist + issue | writer + artist + publisher | penciler | volumes + chapters + writer | colorist | issue + writer | mangaka | strips + artist
subject: "{@name} | {@series} issue {@issue:code}"
frames:
  genre: "{term} {kind} | is in the {term} genre"
  series: "is part of the {name} series"
  issue | issue number: "is issue {code}"
  writer | author: "was written by {name}"
  artist | illustrator | drawn by: "was drawn by {name}"
  penciler | penciller: "was penciled by {name}"
  colorist: "was colored by {name}"
  publisher: "was published by {value}"
  release date | published | cover date | year | publication date: "was published on {date}"
  pages: "has {number} pages"
  volumes: "has {number} volumes"
  chapters: "has {number} chapters"
  characters: "features {name}"
  mangaka: "was created by {name}"
  strips: "has {number} strips"
  ongoing: "is ongoing"
  on hiatus: "is on hiatus"
  demographic: "is aimed at the {term} demographic"
  english publisher: "is published in English by {name}"
  cover price: "has a cover price of {amount}"
  grade: "is graded {term}"
  price | cost | list price: "costs {amount} | is {adjective}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
