version: 2
noun: recipe
class: work
words: recipe | dish
signs: prep time + cook time | servings + ingredients | cook time + servings | prep time + servings | ingredients + total time | ingredients + difficulty | yield + steps | prep time + difficulty | bake time | cook time + ingredients | cook time + cuisine | rise time + steps | total time + keeps for
subject: "{@name}"
frames:
  difficulty | skill level:
    say:
      - when: difficulty = easy
        say: "{term} {kind}"
      - when: difficulty = easy
        say: "is {term}"
      - "has a difficulty of {number}"
      - "has {term} difficulty"
  vegan: "vegan {kind} | is vegan"
  vegetarian | veggie: "vegetarian {kind} | is vegetarian"
  gluten free: "gluten-free {kind} | is gluten-free"
  dairy free: "dairy-free {kind} | is dairy-free"
  allergens | contains: "contains {term}"
  contains nuts | nuts: "contains nuts"
  cuisine: "{term} {kind} | comes from {term} cuisine"
  course | category | meal type | meal: "{term} {kind} | is served as {noun}"
  author | chef | created by: "{kind} by {name} | was written by {name}"
  ingredients | ingredient list: "calls for {number} ingredients | calls for {term}"
  main ingredient: "is based on {term}"
  servings | serves | portions: "serves {number}"
  yield | makes: "has a yield of {number} | makes {name}"
  prep time | preparation time | prep: "takes {measure} to prepare[ and {@cook time:measure} to cook] | has a prep time of {amount}"
  cook time | cooking time | cook: "takes {measure} to cook | has a cook time of {amount}"
  bake time | baking time: "bakes for {measure}[ at {@oven temperature:measure}]"
  oven temperature | oven: "bakes at {measure} | uses an oven temperature of {amount}"
  total time | ready in | time: "takes {measure} in all"
  method | cooking method: "uses {term}"
  equipment | tools: "requires {nouns}"
  steps | instructions: "has {number} steps"
  calories per serving: "has {number} calories per serving"
  calories | kcal: "has {number} calories | has {measure}"
  protein: "has {measure} of protein"
  spice level | spiciness: "has a spice level of {name}"
  diet | suitable for diet | dietary: "is {term}"
  rise time | proof time: "rises for {measure}"
  marinating time | marinate time: "marinates for {measure}"
  chill time: "chills for {measure}"
  hydration: "has {amount} hydration"
  keeps for: "keeps for {measure}"
  nut free: "is nut-free"
  freezable | freezer friendly: "can be frozen"
  occasion: "is suited to {noun}"
  cost per serving: "costs {amount} per serving"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
