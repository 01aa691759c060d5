version: 2
noun: bag
class: product
words: backpack | bag | luggage | suitcase
signs: capacity + laptop sleeve | capacity + compartments | carry on | capacity + material + waterproof | capacity + hip belt
subject: "{@name}"
frames:
  capacity | volume: "{measure} {kind} | holds {measure} | has a capacity of {amount}"
  type | style: "is {noun}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  material | fabric | shell: "is made of {term}"
  compartments: "has {number} compartments"
  pockets: "has {number} pockets"
  laptop sleeve | laptop compartment: "has a {measure} laptop sleeve | has a laptop sleeve"
  hip belt: "has a hip belt"
  rain cover: "has a rain cover"
  wheels: "has {number} wheels | has wheels"
  waterproof: "is waterproof"
  water resistant: "is water-resistant"
  carry on | cabin size | carry on approved: "qualifies as a carry-on"
  dimensions: "measures {name}"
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
