version: 2
noun: shoe
class: product
words: shoe | footwear | sneaker | boot | running shoe
signs: heel drop | upper + sole | heel height | cushioning + weight | size + sole | upper + size | cushioning | stack height | sole + material
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  type: "is {noun}"
  category | style: "is in the {term} category"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  use | activity | sport | best for: "is made for {term}"
  terrain | surface: "is made for {term} use"
  gender:
    values: {M: men, F: women, W: women, male: men, female: women, unisex: all genders, "women's": women, "men's": men, womens: women, mens: men}
    say:
      - "is made for {term}"
  upper | upper material: "has a {term} upper"
  material: "is made of {term}"
  sole | outsole | sole material: "has a {term} sole"
  heel drop | drop | heel to toe drop: "has a {measure} drop | has a heel drop of {amount}"
  heel height | heel: "has a {measure} heel"
  stack height: "has a stack height of {amount}"
  cushioning | cushion: "has {term} cushioning"
  closure: "has a {term} closure"
  width: "has a {term} fit"
  size | sizes available | size range: "comes in sizes {names} | comes in size {code}"
  waterproof: "is waterproof"
  carbon plate: "has a carbon plate"
  wide fit available | wide fit: "comes in a wide fit"
  resale price: "resells for {amount}"
  collaboration: "is a collaboration with {name}"
  color | colour | colorway: "comes in {term}"
  colors available | available colors | color options: "comes in {term}"
  weight | item weight | net weight: "weighs {measure} | has a weight of {amount}"
  release date | released | release year | launch date | launch year | drop date: "was released on {date}"
  price | unit price | retail price | selling price | current price | cost: "costs {amount}"
  list price | msrp | rrp: "has a list price of {amount}"
  sale price | discounted price: "is on sale for {amount}"
  warranty | warranty period | guarantee: "comes with a {measure} warranty | comes with a warranty"
  in stock | stock | stock quantity | units in stock | inventory: "has {number} units in stock | is in stock"
  rating | average rating | customer rating | aggregate rating: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  sku: "(SKU {code})"
