version: 2
noun: tool
class: product
words: tool | power tool | drill | saw
signs: voltage + cordless | voltage + torque | chuck size | brushless | blade size + speed
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  voltage | volts: "{measure} {kind} | runs on {measure} | has a voltage of {amount}"
  cordless: "cordless {kind} | is cordless"
  type | category: "is {noun}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  power | wattage: "is rated at {measure}"
  power source: "runs on {term} power"
  brushless: "has a brushless motor"
  torque | maximum torque: "delivers {measure} of torque"
  speed | maximum speed | no load speed | rpm: "runs at up to {measure}"
  chuck size | chuck: "has a {measure} chuck"
  blade size | blade diameter: "has a {measure} blade"
  battery included | batteries included: "comes with {number} batteries | comes with a battery"
  accessories | includes: "comes with {nouns}"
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
