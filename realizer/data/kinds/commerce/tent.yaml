version: 2
noun: tent
class: product
words: tent
signs: sleeps + seasons | peak height | sleeps + packed weight | freestanding + sleeps | vestibules
subject: "{@name}"
frames:
  sleeps | capacity | persons: "{count}-person {kind} | sleeps {number}"
  seasons | season rating: "{count}-season {kind} | is rated for {number} seasons"
  type | style: "{term} {kind} | has a {term} design"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  material | fabric: "is made of {term}"
  floor area: "has a floor area of {amount}"
  peak height: "has a peak height of {amount}"
  doors: "has {number} doors"
  vestibules: "has {number} vestibules"
  freestanding: "is freestanding"
  waterproof: "is waterproof"
  waterproof rating: "has a waterproof rating of {amount}"
  setup time: "takes {measure} to set up"
  packed weight: "weighs {measure} when packed"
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
