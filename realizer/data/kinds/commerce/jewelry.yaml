version: 2
noun: piece of jewelry
class: product
words: jewelry | jewellery | ring | necklace | diamond
signs: metal + gemstone | carat + clarity | metal + carat | gemstone + price | metal + purity
subject: "{@name}"
frames:
  type | category: "is {noun}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  metal | material: "is made of {term}"
  purity | karat: "has a purity of {name}"
  gemstone | stone | gem: "is set with {noun}"
  carat | carat weight: "has a carat weight of {number}"
  cut: "has a {term} cut"
  color | color grade: "has the color {name}"
  clarity: "has {code} clarity"
  ring size | size: "comes in size {code}"
  chain length | length: "is {measure} long"
  handmade: "is handmade"
  engraving: "is engraved with {quote} | can be engraved"
  certification | certificate: "is certified by {name} | is certified"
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
