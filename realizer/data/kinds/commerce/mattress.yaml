version: 2
noun: mattress
class: product
words: mattress
signs: firmness | thickness + trial period | coil count
subject: "{@name}"
frames:
  firmness | feel: "{term} {kind} | has a firmness of {number} | has a {term} feel"
  size: "{term} {kind} | comes in {term} size"
  type | construction: "{term} {kind} | has a {term} construction"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  material: "is made of {term}"
  thickness | height: "is {measure} thick | has a thickness of {amount}"
  layers: "has {number} layers"
  coil count | coils | springs: "has {number} coils"
  cooling: "has cooling features"
  hypoallergenic: "is hypoallergenic"
  trial period | trial | sleep trial: "comes with a {measure} trial"
  trial nights: "comes with a {count}-night trial"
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
