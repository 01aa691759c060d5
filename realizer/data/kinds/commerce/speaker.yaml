version: 2
noun: speaker
class: product
words: speaker | soundbar | bluetooth speaker
signs: output power + bluetooth | output power + battery life | voice assistant + output power | channels + subwoofer
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  portable: "portable {kind} | is portable"
  output power | output | power | wattage: "{measure} {kind} | delivers {measure}"
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  channels: "has {code} channels"
  subwoofer: "has a subwoofer"
  bluetooth: "supports Bluetooth {code} | supports Bluetooth"
  wifi | wi fi: "supports Wi-Fi"
  connectivity: "connects by {name}"
  voice assistant: "works with {name} | has a voice assistant"
  battery life | battery | battery runtime | runtime | playtime: "has {measure} of battery life | has a battery life of {amount}"
  battery capacity | battery mah: "has a {measure} battery | has a battery capacity of {amount}"
  waterproof: "is waterproof"
  ip rating: "has an {code} rating"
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
