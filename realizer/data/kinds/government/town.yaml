version: 2
noun: town
class: place
words: town
signs: mayor + population | population + founded + elevation | population + county + founded
subject: "{@name}"
frames:
  type | settlement type: "is {noun}"
  county: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country: "{kind} in {value} | is in {value}"
  population | pop | inhabitants | residents: "has a population of {amount}"
  metro population: "has a metropolitan population of {amount}"
  population density | density: "has a population density of {amount}"
  households: "has {number} households"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  elevation | altitude: "has an elevation of {amount}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  incorporated: "was incorporated on {date} | is incorporated"
  river: "lies on the {name}"
  capital: "is a capital"
  mayor: "'s mayor is {name}"
  median income | median household income: "has a median income of {amount}"
  median age: "has a median age of {amount}"
  median home price: "has a median home price of {amount}"
  main industry | industries: "'s economy includes {term}"
  known for: "is known for {name}"
  landmarks | attractions: "is home to {value}"
  climate: "has a {term} climate"
  time zone | timezone: "is in the {name} time zone"
