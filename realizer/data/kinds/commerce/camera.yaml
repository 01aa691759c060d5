version: 2
noun: camera
class: product
words: camera | digital camera
signs: megapixels + sensor | lens mount + megapixels | megapixels + video | maximum iso | megapixels + optical zoom | megapixels + stabilization | optical zoom | lens mount | viewfinder | burst rate + megapixels | sensor + lens
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  megapixels | mp | resolution | sensor resolution: "{number}-megapixel {kind} | has a resolution of {measure} | has {number} megapixels"
  type | body type: "{term} {kind} | has a {term} body"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  sensor | sensor size | sensor type | sensor format: "has a {term} sensor"
  lens mount | mount: "has a {name} mount"
  lens | kit lens: "comes with a {name} lens"
  optical zoom | zoom: "has {number}x optical zoom | has {name} zoom"
  stabilization | image stabilization | ibis: "has image stabilization"
  viewfinder: "has a viewfinder | has a {term} viewfinder"
  maximum iso | iso: "has a maximum ISO of {number} | has an ISO range of {name}"
  video | video resolution | maximum video: "records {name} video"
  burst rate | continuous shooting | fps: "shoots at {measure} | shoots {number} frames per second"
  weather sealed | weather sealing: "is weather-sealed"
  wifi | wi fi: "has Wi-Fi"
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
