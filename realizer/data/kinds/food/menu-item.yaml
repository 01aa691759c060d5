version: 2
noun: menu item
class: product
words: menu item | dish | menu
signs: price + allergens | price + spice level | price + calories + vegetarian | section + price | price + calories + ingredients | price + vegetarian + spicy | restaurant + price + calories | toppings | served with | price + calories + vegan | price + ingredients + vegetarian | portion + ingredients | patty + bun | crust + slices | frosting + portions | price per scoop
subject: "{@name}"
frames:
  vegan: "vegan {kind} | is vegan"
  vegetarian | veggie: "vegetarian {kind} | is vegetarian"
  gluten free: "gluten-free {kind} | is gluten-free"
  dairy free: "dairy-free {kind} | is dairy-free"
  allergens | contains: "contains {term}"
  contains nuts | nuts: "contains nuts"
  section | course | menu section | menu category:
    say:
      - when: section = main
        say: "is a main course"
      - when: section = starter
        say: "is a starter"
      - when: section = appetizer
        say: "is an appetizer"
      - when: section = dessert
        say: "is a dessert"
      - "is on the {term} menu"
  category: "is in the {term} category"
  restaurant: "{kind} at {name} | is served at {name}"
  cuisine: "comes from {term} cuisine"
  ingredients: "is made with {term}"
  toppings: "is topped with {term}"
  served with | sides | side: "is served with {term}"
  size: "comes in a {measure} size | comes in a {term} size"
  portion | portion size | serving size: "comes in a {measure} portion"
  spice level | spiciness | heat: "has a spice level of {number} | has a {grade} spice level | is {term}"
  spicy: "is spicy"
  crust: "has a {term} crust"
  patty: "has a {term} patty"
  bun: "comes on a {term} bun"
  frosting | icing: "is frosted with {term}"
  tiers: "has {number} tiers"
  portions: "serves {number}"
  slices: "has {number} slices"
  comes with fries: "comes with fries"
  price per scoop: "costs {amount} a scoop"
  sodium: "has {measure} of sodium"
  eggless | egg free: "is egg-free"
  notice required: "requires {measure} of notice"
  price | cost: "costs {amount}"
  calories | kcal: "has {number} calories | has {measure}"
  prep time: "takes {measure} to prepare"
  seasonal: "is seasonal"
  available: "is available"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
