version: 2
noun: lunch
class: record
words: school lunch | lunch menu
signs: date + entree + side
subject: "the lunch for {@date:date}"
frames:
  date | day: "is served on {date} | is served on {name}"
  entree | main | main dish: "features {term}"
  side | sides | side dish: "comes with {term}"
  vegetable: "includes {term}"
  fruit: "includes {nouns}"
  dessert: "ends with {term}"
  drink: "includes {term}"
  school: "is served at {name}"
  calories: "has {number} calories"
  allergens: "contains {term}"
  vegetarian: "is vegetarian"
  price | cost | fee | total | amount: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
