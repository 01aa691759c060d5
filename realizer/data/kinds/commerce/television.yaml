version: 2
noun: display
class: product
words: tv | television | monitor | display | smart tv
signs: screen size + panel | screen size + hdmi ports | screen size + smart tv | refresh rate + response time | screen size + resolution + refresh rate | screen size + hdr | hdmi ports | aspect ratio + brightness | panel + refresh rate | panel + resolution | panel + ports
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  screen size | size | diagonal | screen: "{measure} {kind} | has a {measure} screen | has a screen size of {amount}"
  panel | panel type | technology | display type | display technology: "{name} {kind} | has a {name} panel"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  resolution: "has a resolution of {code}"
  refresh rate: "has a {measure} refresh rate | has a refresh rate of {amount}"
  response time: "has a {measure} response time | has a response time of {amount}"
  aspect ratio:
    type: code
    say:
      - "has an aspect ratio of {code}"
  brightness | peak brightness: "has a brightness of {amount}"
  hdmi ports | hdmi | hdmi inputs: "has {number} HDMI ports | has HDMI"
  ports | inputs: "has {number} ports | has {name} ports"
  speakers | built in speakers: "has built-in speakers"
  hdr: "supports HDR | supports {name}"
  smart tv | smart: "is a smart TV"
  operating system | os | smart platform | platform: "runs {name}"
  curved: "is curved"
  height adjustable: "is height-adjustable"
  energy rating | energy class: "has an energy rating of {code}"
  condition | item condition: "is in {shape} condition | 's condition is {quote}"
  category | type: "is {noun}"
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
