version: 2
noun: substance
class: record
words: compound | chemical | chemical substance | molecular entity | reagent
signs: formula + molar mass | cas number | formula + boiling point | formula + melting point | molar mass | molecular weight | flash point | formula + density | formula + odor
subject: "{@name}"
frames:
  formula | chemical formula | molecular formula: "({code})"
  flammable: "flammable {kind} | is flammable"
  state | phase | physical state: "is {noun}"
  appearance: "appears as {noun}"
  color: "is {term}"
  odor: "has a {term} odor"
  molar mass: "has a molar mass of {amount}"
  molecular weight: "has a molecular weight of {amount}"
  density: "has a density of {amount}"
  melting point: "melts at {measure} | has a melting point of {amount}"
  boiling point: "boils at {measure} | has a boiling point of {amount}"
  flash point: "has a flash point of {amount}"
  solubility: "has a solubility of {amount} | is {adjective}"
  soluble in water | water soluble: "is soluble in water"
  purity: "has a purity of {amount}"
  hazard | hazard class: "is classed as {term}"
  toxic: "is toxic"
  uses: "is used for {term}"
  cas number | cas: "(CAS {code})"
