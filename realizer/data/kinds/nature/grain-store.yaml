version: 2
noun: store
class: record
words: grain bin | silo | crop store
signs: bin + crop + bushels | bin + crop + moisture | store + variety + boxes | store + crop temperature
subject: "bin {@bin:numeral} | {@bin} | {@store}"
frames:
  bin | silo:
    type: code
    say: "(bin {code})"
  store: "is called {name}"
  crop | commodity | grain: "holds {@bushels:number} bushels of {term} | holds {term}"
  bushels: "holds {number} bushels"
  boxes: "holds {number} boxes of {@variety:capitalized} | holds {number} boxes"
  variety: "holds the {name} variety"
  moisture: "has a moisture reading of {amount}"
  crop temperature | grain temperature: "has a crop temperature of {amount}"
  fan on | fan running: "has a running fan"
  sprouting: "shows signs of sprouting"
