version: 2
noun: spirit
class: product
words: spirit | whisky | whiskey | liquor | gin | rum | vodka | tequila
signs: distillery + abv | cask + abv | proof + price | distillery + age + cask | botanicals | proof + distilled from
subject: "{@name}"
frames:
  age | age statement | aged: "{measure}-old {kind} | is aged for {measure} | is aged for {number} years"
  type | category | style: "is {noun}"
  distillery | producer | distiller | brand: "{kind} from {name} | is made by {name}"
  region: "comes from {value}"
  country | origin | origin country: "comes from {value}"
  grain | base | mash bill: "is made from {term}"
  cask | cask type | barrel | barrel type: "is matured in {term} casks"
  finish: "has a {term} finish"
  abv | alcohol | strength:
    type: percent
    say:
      - "has an ABV of {amount}"
  proof: "is {number} proof"
  peated: "is peated"
  tasting notes | notes | flavors: "has notes of {term}"
  bottled | bottling year: "was bottled in {year}"
  volume | bottle size | size: "comes in a {measure} bottle"
  botanicals: "is flavored with {term}"
  distilled from: "is distilled from {term}"
  distilled in: "was distilled in {value} | was distilled in {year}"
  still | still type: "is made in a {term} still"
  small batch: "is made in small batches"
  price: "costs {amount}"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
