version: 2
noun: water
class: record
words: fish stocking
signs: water + species + hatchery
subject: "{@water}"
frames:
  water | pond | lake: "is called {name}"
  species: "was stocked with {@quantity:number} {term}[ from {@hatchery:name}][ on {@date:date}] | was stocked with {term}"
  quantity | number | count: "received {number} fish"
  hatchery: "received fish from {name}"
  date: "was stocked on {date}"
  average weight: "received fish with an average weight of {amount}"
