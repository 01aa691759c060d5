version: 2
noun: pair of headphones
class: product
words: headphones | earbuds | headset | earphones
signs: noise canceling | driver size + impedance | driver size + battery life | charging case | driver size | impedance + wireless | microphone + wireless | codecs | wireless + battery life + bluetooth + microphone
subject: "{@name} | the {@brand} {@model} | the {@model}"
frames:
  brand | manufacturer | maker | make | made by: "{kind} from {name} | is made by {name}"
  model | model number: "(model {code})"
  type:
    say:
      - when: type = headset
        say: "is {noun}"
      - "is a pair of {term}"
  form factor | style | design | fit: "has a {term} design"
  wireless: "is wireless"
  noise canceling | noise cancelling | noise cancellation | anc | active noise cancellation: "has noise cancellation"
  driver size | driver diameter | driver: "has {measure} drivers"
  impedance: "has an impedance of {amount}"
  microphone | mic: "has {number} microphones | has a microphone"
  charging case: "has a charging case"
  battery life | battery | battery runtime | runtime | playtime: "has {measure} of battery life | has a battery life of {amount}"
  battery capacity | battery mah: "has a {measure} battery | has a battery capacity of {amount}"
  charging time | charge time: "charges in {measure}"
  bluetooth | bluetooth version: "supports Bluetooth {code} | supports Bluetooth"
  connectivity | connection: "connects by {name}"
  codecs: "supports {name}"
  foldable: "is foldable"
  water resistant | sweat resistant: "is water-resistant"
  condition | item condition: "is in {shape} condition | 's condition is {quote}"
  charging port: "charges by {name}"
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
