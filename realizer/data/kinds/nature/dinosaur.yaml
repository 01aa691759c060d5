version: 2
noun: prehistoric animal
class: species
words: dinosaur
signs: period + diet | period + length + discovered
subject: "{@name}"
frames:
  type | clade | group: "is {noun}"
  period | geological period | era | epoch: "{kind} from the {name} | lived in the {name}"
  diet:
    say:
      - when: diet = carnivore
        say: "was a carnivore"
      - when: diet = herbivore
        say: "was an herbivore"
      - when: diet = omnivore
        say: "was an omnivore"
      - "was {adjective}"
      - "fed on {term}"
  length: "was {measure} long"
  height: "stood {measure} tall"
  weight | mass: "weighed {measure}"
  bipedal: "walked on two legs"
  lived in | region | continent: "lived in {value}"
  found in | location | fossil location | country: "has been found in {value}"
  discovered by | discoverer: "was discovered by {value}"
  discovered | discovery year | year discovered | discovery date | disc year: "was discovered on {date}"
  named by: "was named by {name}"
  meaning | name meaning: "'s name means {quote}"
