version: 2
noun: motorcycle
class: product
words: motorcycle | motorbike
signs: seat height + engine | seat height + horsepower | engine + wet weight | engine + abs + fuel capacity
subject: "the {@year} {@make} {@model} | the {@make} {@model} | {@name} | the {@model}"
frames:
  year | model year:
    type: year
    say:
      - "{year} {kind}"
      - "is a {year} model"
  make | brand | manufacturer: "{kind} from {name} | is made by {name}"
  model: "(model {code})"
  engine | engine size | displacement | engine displacement: "{measure} {kind} | has a {measure} engine | has a {name} engine"
  type | style | category: "{term} {kind} | is in the {term} category"
  cylinders: "has {number} cylinders"
  horsepower | power | hp: "produces {measure} | produces {number} horsepower"
  torque: "produces {measure} of torque"
  top speed: "has a top speed of {amount}"
  seat height: "has a seat height of {amount}"
  fuel capacity | tank | tank capacity: "has a fuel capacity of {amount}"
  abs: "has ABS"
  gears: "has {number} gears"
  mileage | odometer: "has {measure} on the odometer | has a mileage of {amount}"
  wet weight | curb weight: "weighs {measure} | has a wet weight of {amount}"
  condition | item condition: "is in {shape} condition | 's condition is {quote}"
  color | colour | colorway: "comes in {term}"
  colors available | available colors | color options: "comes in {term}"
  weight | item weight | net weight: "weighs {measure} | has a weight of {amount}"
  release date | released | release year | launch date | launch year: "was released on {date}"
  price | unit price | retail price | selling price | current price | cost: "costs {amount}"
  list price | msrp | rrp: "has a list price of {amount}"
  sale price | discounted price: "is on sale for {amount}"
  warranty | warranty period | guarantee: "comes with a {measure} warranty | comes with a warranty"
  in stock | stock | stock quantity | units in stock | inventory: "has {number} units in stock | is in stock"
  rating | average rating | customer rating | aggregate rating: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  sku: "(SKU {code})"
