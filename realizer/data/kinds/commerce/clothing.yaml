version: 2
noun: garment
class: product
words: clothing | garment | apparel | shirt | jacket | dress
signs: size + material + fit | size + color + material | care + material | sleeve | material + machine washable + size | size + season + color | hood + pockets | machine washable + material | material + pattern + size | neckline | fit + size
subject: "{@name}"
frames:
  type | category: "is {noun}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  gender | department | audience:
    values: {M: men, F: women, W: women, male: men, female: women, unisex: all genders}
    say:
      - "is made for {term}"
  season: "is meant for {term}"
  material | fabric | composition: "is made of {term}"
  fit | cut: "has a {term} fit"
  sleeve | sleeve length: "has {term} sleeves"
  neckline: "has a {term} neckline"
  pattern | print: "has a {term} pattern"
  closure: "has a {term} closure"
  pockets: "has {number} pockets | has pockets"
  hood | hooded: "has a hood"
  size | sizes available | available sizes: "comes in size {code}"
  waterproof: "is waterproof"
  machine washable: "is machine washable"
  care | care instructions | washing instructions: "has the care instructions {quote}"
  made in | country of origin: "is made in {value}"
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
