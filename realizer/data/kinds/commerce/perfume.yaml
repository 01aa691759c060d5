version: 2
noun: fragrance
class: product
words: perfume | fragrance | cologne | candle
signs: top notes | scent + burn time
subject: "{@name}"
frames:
  brand | house: "{kind} by {name} | is made by {name}"
  concentration: "is an {term}"
  unisex: "is unisex"
  top notes: "opens with {term}"
  heart notes | middle notes: "has heart notes of {term}"
  base notes: "has base notes of {term}"
  scent: "smells of {term}"
  wax | wax type: "is made of {term}"
  burn time: "burns for {measure}"
  size | volume: "comes in a {measure} size"
  price | cost | fee | total | amount: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
