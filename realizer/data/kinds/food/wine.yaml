version: 2
noun: wine
class: product
words: wine
signs: winery + vintage | winery + grape | vintage + region + abv | tannins | vintage + abv | sweetness + abv | grape + vintage + region | grape + vintage + price | grape + abv | grape + pairing | grape + body | closure + serving temperature | residual sugar | vine age | by the glass + by the bottle
subject: "{@name}"
frames:
  vintage | year:
    type: year
    say:
      - "{year} {kind}"
      - "is from the {year} vintage"
  sweetness: "{term} {kind} | is {term}"
  type | color | style: "{term} {kind} | is a {term} wine"
  winery | producer | estate: "{kind} from {name} | is made by {name}"
  region | appellation | province: "comes from {value}"
  country: "comes from {value}"
  grape | variety | varietal | grape variety | blend: "is made from {name}"
  aging | oak aging | aged | barrel aging: "is aged for {measure} | is aged in {term} | is aged"
  body: "has a {term} body"
  tannins: "has {term} tannins"
  acidity: "has an acidity of {amount} | has {term} acidity"
  tasting notes | notes | flavors | aromas: "has notes of {term}"
  abv | alcohol | alcohol content | alcohol by volume:
    type: percent
    say:
      - "is {amount} alcohol by volume"
  pairing | food pairing | pairs with: "pairs with {term}"
  organic: "is organic"
  bottle size | bottle | volume: "comes in a {measure} bottle"
  points: "scored {number} points"
  oak months | months in oak: "spent {measure} in oak | spent {number} months in oak"
  serving temperature | serve at: "is best served at {measure}"
  serve at c: "is best served at {number}°C"
  closure: "has a {term} closure"
  residual sugar: "has {measure} of residual sugar | has residual sugar of {amount}"
  residual sugar gl: "has {number} g/L of residual sugar"
  vine age: "has a vine age of {amount}"
  soil: "is grown on {term} soil"
  importer: "is imported by {name}"
  vegan: "is vegan"
  medal: "won a {term} medal"
  by the glass | glass price | price per glass: "costs {amount} by the glass"
  by the bottle: "costs {amount} by the bottle"
  price | bottle price: "costs {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  bottles | quantity | bottles in cellar | bottles on hand | bottles left | bottles in stock: "has {number} bottles in stock"
  drink by | drink before | drink until: "is best drunk by {code}"
  drink from: "is ready to drink from {code}"
  rack | bin: "is kept in rack {code}"
  cases produced: "had a production of {number} cases"
