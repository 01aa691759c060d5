version: 2
noun: beer
class: product
words: beer | ale | craft beer
signs: ibu | brewery + abv | brewery + style | style + abv + hops | style + abv + calories | hops | srm | on tap
subject: "{@name}"
frames:
  style | type: "is {noun}"
  brewery | brewer | brewed by: "{kind} from {name} | is brewed by {name}"
  city | location | origin: "is brewed in {value}"
  country: "comes from {value}"
  abv | alcohol | alcohol content | alcohol by volume:
    type: percent
    say:
      - "has an ABV of {amount}"
  ibu | bitterness: "has an IBU of {number}"
  srm: "has an SRM of {number}"
  color: "is {term} in color"
  hops: "is brewed with {name} hops"
  malts: "is brewed with {name} malt"
  tasting notes | notes | flavors: "has notes of {term}"
  pairing | food pairing: "pairs with {term}"
  volume | size | serving size | ounces: "comes in a {measure} serving"
  packaging | container | format: "comes in {noun}"
  calories: "has {number} calories"
  seasonal: "is seasonal"
  on tap: "is on tap"
  gluten free: "is gluten-free"
  price: "costs {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
