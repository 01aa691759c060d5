version: 2
noun: coffee
class: product
words: coffee | coffee bean | bean
signs: roast + origin | process + altitude | roast + tasting notes | roast + acidity | fair trade + origin | roast + process | roast date | roast + price | cupping score + altitude + variety | roaster + roast
subject: "{@name}"
frames:
  roast | roast level: "{term}-roast {kind} | has a {term} roast"
  organic: "organic {kind} | is organic"
  origin | country | country of origin | bean origin: "{kind} from {value} | comes from {value}"
  region: "is grown in {value}"
  farm | producer | estate: "is grown by {name}"
  altitude | elevation: "is grown at {measure} | is grown at an altitude of {name}"
  variety | varietal | species: "is made from {name} beans"
  process | processing | processing method: "is a {term} coffee"
  roaster | brand: "is roasted by {name}"
  roast date | roasted: "was roasted on {date}"
  tasting notes | flavor notes | notes | flavors | flavor profile: "has notes of {term}"
  acidity: "has an acidity score of {number} | has {term} acidity"
  body: "has a body score of {number} | has a {term} body"
  cupping score | score | cup points: "has a cupping score of {amount}"
  brew method | best for | recommended brew: "is suited to {term}"
  decaf: "is decaffeinated"
  fair trade: "is fair trade"
  weight | bag size | size: "comes in a {measure} bag"
  price: "costs {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  green weight: "weighed {measure} before roasting"
  roasted weight: "weighed {measure} after roasting"
  drop temperature: "was dropped at {measure}"
  roast time: "was roasted for {measure}"
  first crack: "reached first crack at {code}"
