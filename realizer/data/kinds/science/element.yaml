version: 2
noun: element
class: record
words: element | chemical element
signs: atomic number | symbol + atomic mass | electronegativity | symbol + melting point | electron configuration | atomic mass
subject: "{@name}"
frames:
  symbol: "({code})"
  category | series | classification | type: "is {noun}"
  atomic number: "has atomic number {code}"
  atomic mass | atomic weight: "has an atomic mass of {amount}"
  group: "is in group {code}"
  period: "is in period {code}"
  block: "is in the {code} block"
  phase | state | standard state: "is {noun}"
  state at room temperature: "is {noun} at room temperature"
  density: "has a density of {amount}"
  melting point: "melts at {measure} | has a melting point of {amount}"
  boiling point: "boils at {measure} | has a boiling point of {amount}"
  electronegativity: "has an electronegativity of {amount}"
  electron configuration: "has the electron configuration {code}"
  radioactive: "is radioactive"
  discovered by | discoverer: "was discovered by {value}"
  discovered | discovery year | year discovered | discovery date | disc year: "was discovered on {date}"
  uses: "is used for {term}"
