version: 2
noun: species
class: species
words: animal | species | mammal | reptile | taxon | wildlife
signs: habitat + diet | conservation status + habitat | lifespan + diet | conservation status + lifespan | gestation period | scientific name + conservation status | lifespan + habitat | predators | conservation status + weight | conservation status + native range | conservation status + population | scientific name + habitat | scientific name + diet | venomous | nocturnal | litter size
subject: "the {@name:term}"
frames:
  name | common name: "is also called the {term}"
  scientific name | latin name | binomial | botanical name: "({name})"
  class | animal class | type | group:
    say:
      - "is {noun}"
    values: {"Mammalia": "mammal", "Aves": "bird", "Reptilia": "reptile", "Amphibia": "amphibian", "Insecta": "insect"}
  family: "{kind} in the family {name} | belongs to the family {name}"
  genus: "belongs to the genus {name}"
  order: "belongs to the order {name}"
  native range | native to | native region | origin: "is native to {value}"
  range | region | distribution | found in | continent: "is found in {value}"
  habitat | biome: "is found in {term}"
  diet | food:
    say:
      - when: diet = carnivore
        say: "is {noun}"
      - when: diet = herbivore
        say: "is {noun}"
      - when: diet = omnivore
        say: "is {noun}"
      - when: diet = insectivore
        say: "is {noun}"
      - "is {adjective}"
      - "feeds on {term}"
  prey: "preys on {term}"
  predators: "is hunted by {term}"
  nocturnal: "is nocturnal"
  venomous: "is venomous"
  weight | mass | body mass: "weighs {measure}"
  average weight: "weighs {measure} on average"
  length | body length: "is {measure} long"
  height: "stands {measure} tall"
  top speed | max speed: "can reach {measure}"
  lifespan | life span | life expectancy | longevity: "has a lifespan of {amount} | has a lifespan of {name}"
  average lifespan: "lives {measure} on average | has an average lifespan of {amount}"
  gestation period | gestation: "has a gestation period of {amount}"
  litter size: "has a litter size of {code}"
  population | estimated population | wild population: "has a population of {number}"
  population trend | trend: "has a {adjective} population"
  conservation status | iucn status | red list status | iucn | iucn category:
    say:
      - "is listed as {term}"
    values: {"LC": "least concern", "NT": "near threatened", "VU": "vulnerable", "EN": "endangered", "CR": "critically endangered", "EW": "extinct in the wild", "EX": "extinct", "DD": "data deficient"}
  endangered: "is endangered"
  threats: "is threatened by {term}"
