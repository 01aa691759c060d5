version: 2
noun: bird
class: species
words: bird | bird species
signs: wingspan + habitat | wingspan + migratory | clutch size | wingspan + diet | wingspan + scientific name | wingspan + conservation status | plumage | flightless | migratory | nest type | wingspan + lifespan | wingspan + weight + range
subject: "the {@name:term}"
frames:
  name | common name | species: "is also called the {term}"
  scientific name | latin name | binomial | botanical name: "({name})"
  migratory | migrates: "migratory {kind} | is migratory"
  family: "{kind} in the family {name} | belongs to the family {name}"
  wingspan | wing span: "has a wingspan of {amount}"
  plumage | plumage color: "has {term} plumage"
  color: "has {term} plumage"
  length | body length: "is {measure} long"
  weight | mass | body mass: "weighs {measure}"
  range | region | distribution: "is found in {value}"
  habitat: "is found in {term}"
  diet | food:
    say:
      - when: diet = carnivore
        say: "is {noun}"
      - when: diet = herbivore
        say: "is {noun}"
      - when: diet = omnivore
        say: "is {noun}"
      - "is {adjective}"
      - "feeds on {term}"
  nest type | nest: "builds a {term} nest"
  clutch size | eggs per clutch: "lays {code} eggs per clutch"
  incubation period | incubation: "has an incubation period of {amount}"
  lifespan: "has a lifespan of {amount}"
  flightless: "is flightless"
  conservation status | iucn status | red list status | iucn | iucn category:
    say:
      - "is listed as {term}"
    values: {"LC": "least concern", "NT": "near threatened", "VU": "vulnerable", "EN": "endangered", "CR": "critically endangered", "EW": "extinct in the wild", "EX": "extinct", "DD": "data deficient"}
  endangered: "is endangered"
