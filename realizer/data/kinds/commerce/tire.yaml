version: 2
noun: tire
class: product
words: tire | tyre
signs: tread depth | speed rating + load index | studded + size | speed rating + size | season + size
subject: "{@brand} {@model} | {@name} | tire {@id}"
frames:
  brand: "is made by {name}"
  model: "is model {code}"
  season: "{term} {kind} | is a {term} tire"
  size:
    type: code
    say: "comes in size {code}"
  position: "is in the {term} position"
  tread depth: "has a tread depth of {amount}"
  pressure: "is inflated to {amount}"
  speed rating: "has speed rating {code}"
  load index: "has load index {code}"
  studded: "is studded"
  price | cost | fee | total | amount | unit price | price each: "costs {amount}"
  in stock: "is in stock"
  notes | note | comments | remarks: "has the note {quote}"
  warranty | tread warranty: "has a warranty of {amount}"
  quantity available | quantity | stock: "has {number} units in stock"
