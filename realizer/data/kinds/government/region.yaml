version: 2
noun: area
class: place
words: region | province | county | district | neighborhood | administrative area | census tract
signs: governor + capital | county seat | population + median income + median age | population + poverty rate | statehood | population + unemployment rate + median income | poverty rate | walk score + population | median household income + population | governor + population
subject: "{@name}"
frames:
  type: "is {noun}"
  city: "{kind} in {value} | is in {value}"
  state: "{kind} in {value} | is in {value}"
  country: "{kind} in {value} | is in {value}"
  population | residents: "has a population of {amount}"
  households: "has {number} households"
  population density | density: "has a population density of {amount}"
  area | surface area | size: "covers {measure} | has an area of {amount}"
  acres | acreage: "covers {measure} | covers {number} acres"
  hectares: "covers {measure} | covers {number} hectares"
  capital: "'s capital is {value}"
  county seat: "has its seat in {value}"
  seat: "has its seat in {value}"
  largest city: "'s largest city is {value}"
  governor: "'s governor is {name}"
  statehood | admitted: "became a state on {date}"
  counties: "has {number} counties"
  median age: "has a median age of {amount}"
  median income: "has a median income of {amount}"
  median household income: "has a median household income of {amount}"
  median rent: "has a median rent of {amount}"
  poverty rate: "has a poverty rate of {amount}"
  unemployment rate | unemployment: "has an unemployment rate of {amount}"
  walk score: "has a walk score of {amount}"
