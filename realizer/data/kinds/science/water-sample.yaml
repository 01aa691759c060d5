version: 2
noun: sample
class: record
words: water sample | water quality | water test
signs: ph + turbidity | dissolved oxygen | ph + chlorine | ph + nitrate | ph + conductivity | turbidity | safe to drink | safe to swim | e coli | salinity + ph
subject: "sample {@id} | the sample from {@site:value}"
frames:
  id | code | reference: "(ID {code})"
  site | location | station | source | water body | beach | well | lake | river: "was taken at {value}"
  date | sample date | collected | collection date | sampled: "was taken on {date}"
  collected by | sampler | technician | sampled by: "was taken by {name}"
  coliform detected: "contained coliform bacteria"
  ph: "had a pH of {amount}"
  temperature | water temperature: "had a temperature of {amount}"
  turbidity: "had a turbidity of {amount}"
  turbidity ntu: "had a turbidity of {number} NTU"
  dissolved oxygen: "had a dissolved oxygen level of {amount}"
  conductivity: "had a conductivity of {amount}"
  salinity: "had a salinity of {amount}"
  hardness: "had a hardness of {amount} | was {adjective}"
  chlorine | free chlorine: "had a chlorine level of {amount}"
  nitrate: "had a nitrate level of {amount}"
  lead: "had a lead level of {amount}"
  e coli | ecoli: "had an E. coli count of {amount}"
  safe to drink | potable | drinkable: "was safe to drink"
  safe to swim | safe for swimming: "was safe for swimming"
  e coli per 100ml | e coli per 100 ml: "had an E. coli count of {number} per 100 ml"
  enterococci: "had an enterococci count of {amount}"
  rain last 24h | recent rain: "followed recent rain"
  advisory posted: "led to an advisory"
