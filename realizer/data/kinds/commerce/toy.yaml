version: 2
noun: toy
class: product
words: toy | playset | building set
signs: age range + batteries required | age range + pieces | minimum age + pieces | choking hazard | age range + material + price | batteries required | pieces + educational | minifigures | age range + price + brand | pieces + theme + price
subject: "{@name}"
frames:
  type: "is {noun}"
  pieces | parts: "{count}-piece {kind} | has {number} pieces"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  category: "is in the {term} category"
  theme | series | line: "belongs to the {name} line"
  age range | ages | age group | recommended age: "is meant for ages {name}"
  minimum age: "is meant for ages {number} and up"
  material: "is made of {term}"
  minifigures | figures: "includes {number} figures"
  batteries required | requires batteries: "requires batteries"
  batteries included: "comes with batteries"
  choking hazard: "is a choking hazard"
  educational: "is educational"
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
  built | assembled: "has been built"
