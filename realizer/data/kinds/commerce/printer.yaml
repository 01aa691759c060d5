version: 2
noun: printer
class: product
words: printer
signs: print speed | duplex + paper capacity | duplex + scanner | build volume
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  type | technology | print technology: "{term} {kind} | uses {term} printing"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  color | color printing: "prints in color | comes in {term}"
  print speed | ppm | pages per minute: "prints {measure} | prints {number} pages per minute"
  resolution | print resolution | dpi: "prints at {measure} | has a resolution of {amount}"
  duplex | double sided | auto duplex: "prints on both sides"
  paper capacity | tray capacity: "holds {number} sheets"
  paper size | maximum paper size: "takes {name} paper"
  build volume: "has a build volume of {name}"
  scanner: "has a scanner"
  wifi | wireless | wi fi: "has Wi-Fi"
  connectivity: "connects by {name}"
  cost per page: "costs {amount} per page"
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
