version: 2
noun: species
class: species
words: fish | aquarium fish
signs: tank size + temperament | water type + max length | tank size + ph | water type + diet | reef safe | tank size | schooling | water type + temperament
subject: "the {@name:term}"
frames:
  name | common name | species: "is also called the {term}"
  scientific name | latin name | binomial | botanical name: "({name})"
  temperament: "{adjective} {kind} | is {adjective}"
  water type | water: "{term} {kind} | lives in {term} conditions"
  family: "belongs to the family {name}"
  origin | native to: "is native to {value}"
  habitat: "is found in {term}"
  max length | max size | adult size: "grows to {measure}"
  length | size: "is {measure} long"
  max weight: "weighs up to {measure}"
  diet:
    say:
      - when: diet = carnivore
        say: "is {noun}"
      - when: diet = herbivore
        say: "is {noun}"
      - when: diet = omnivore
        say: "is {noun}"
      - "is {adjective}"
      - "feeds on {term}"
  tank size | minimum tank size | minimum tank: "needs a tank of {measure}"
  temperature | water temperature: "needs a water temperature of {name}"
  ph | ph range: "needs a pH of {code}"
  schooling: "lives in schools"
  reef safe: "is reef-safe"
  care level: "has a care level of {term}"
  lifespan: "has a lifespan of {amount}"
  conservation status | iucn status | red list status | iucn | iucn category:
    say:
      - "is listed as {term}"
    values: {"LC": "least concern", "NT": "near threatened", "VU": "vulnerable", "EN": "endangered", "CR": "critically endangered", "EW": "extinct in the wild", "EX": "extinct", "DD": "data deficient"}
  endangered: "is endangered"
