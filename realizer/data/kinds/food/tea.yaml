version: 2
noun: tea
class: product
words: tea
signs: steep time | water temperature + caffeine | oxidation + origin | loose leaf | infusions
subject: "{@name}"
frames:
  organic: "organic {kind} | is organic"
  type | category: "{term} {kind} | is a {term} tea"
  origin | country | region: "{kind} from {value} | comes from {value}"
  brand | producer: "is made by {name}"
  harvest | flush: "comes from the {term} harvest"
  ingredients: "is made with {term}"
  tasting notes | flavor notes | notes | flavor: "has notes of {term}"
  oxidation: "has an oxidation level of {name}"
  caffeine | caffeine level: "has {measure} of caffeine | contains caffeine | has {term} caffeine"
  caffeine free: "is caffeine-free"
  steep time | steeping time | brew time | infusion time: "steeps for {measure}[ at {@water temperature:measure}] | has a steep time of {amount}"
  water temperature | steep temperature | brew temperature | temperature: "is brewed at {measure} | has a water temperature of {amount}"
  infusions: "gives {number} infusions"
  loose leaf: "is loose-leaf"
  weight | size: "comes in a {measure} pack"
  price: "costs {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
