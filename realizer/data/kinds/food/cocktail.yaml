version: 2
noun: drink
class: product
words: cocktail | drink | mocktail
signs: glass + garnish | glass + ingredients | garnish + ingredients + method | base spirit + glass | base spirit + garnish | base spirit + ingredients
subject: "{@name}"
frames:
  base spirit | spirit | base: "{term}-based {kind} | is based on {term}"
  category | type: "is in the {term} category"
  ingredients: "is made with {number} ingredients | is made with {term}"
  mixer: "is mixed with {term}"
  method | preparation | technique:
    values: {muddle: muddled, shake: shaken, stir: stirred, build: built, blend: blended}
    say:
      - "is {term}"
  glass | glassware | glass type: "is served in {noun}"
  ice: "is served with ice | is served over {term} ice"
  garnish: "is garnished with {term}"
  flavor | taste | flavor profile: "tastes {term}"
  abv | strength | alcohol: "has an ABV of {amount} | is {term}"
  alcoholic: "is alcoholic"
  calories: "has {number} calories"
  creator | invented by | bartender: "was created by {name}"
  origin: "comes from {value}"
  prep time: "takes {measure} to make"
  price: "costs {amount}"
