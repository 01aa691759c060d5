version: 2
noun: producer
class: organization
words: brewery | winery | distillery
signs: winemaker + tasting fee | taproom | barrels per year | vineyard + tasting fee
subject: "{@name}"
frames:
  brewery type: {values: {micro: microbrewery, nano: nanobrewery, regional: regional brewery, large: large brewery, contract: contract brewery}, say: ["is {noun}"]}
  city | town: "is in {value}"
  state | region | appellation: "is in {value}"
  winemaker: "'s winemaker is {name}"
  head brewer | brewmaster: "'s head brewer is {name}"
  vineyard | vineyard size | vineyard area: "has {measure} of vineyards"
  barrels per year | annual barrels: "produces {number} barrels a year"
  cases per year | annual cases: "produces {number} cases a year"
  flagship | flagship beer: "'s flagship is {name}"
  taproom: "has a taproom"
  tasting room: "has a tasting room"
  tasting fee: "charges {amount} for a tasting"
  biodynamic: "is biodynamic"
