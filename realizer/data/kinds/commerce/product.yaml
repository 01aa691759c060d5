version: 2
noun: product
class: product
words: product | item | individual product | product model | article
signs: sku + price | brand + price + in stock | category + price + in stock | brand + category + price | barcode + price | price + in stock + rating | price + free shipping | price + warranty | price + in stock | brand + price | sku + brand | material + price + weight
subject: "{@name}"
frames:
  type | kind: "is {noun}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  category | department | subcategory: "{kind} in the {term} category | is in the {term} category"
  material | materials | made of: "is made of {term}"
  size: "comes in size {code}"
  capacity | volume: "holds {measure} | has a capacity of {amount}"
  dimensions: "measures {name}"
  width: "is {measure} wide | has a width of {amount}"
  depth: "is {measure} deep | has a depth of {amount}"
  height: "is {measure} high | has a height of {amount}"
  features | key features | highlights: "has {nouns}"
  country of origin | made in | origin: "is made in {value}"
  item condition | condition: "is in {term} condition"
  seller | sold by | vendor | retailer: "is sold by {name}"
  supplier: "is supplied by {name}"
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
  original price | regular price | compare at price: "has a regular price of {amount}"
  discount | discount percent | discount percentage: "is discounted by {amount}"
  on sale: "is on sale"
  free shipping: "comes with free shipping"
  shipping time | ships in | handling time: "ships in {measure}"
  units sold | sold: "has sold {number} units"
  barcode | upc | ean | gtin | gtin13:
    type: code
    say:
      - "has the barcode {code}"
  id: "(ID {code})"
