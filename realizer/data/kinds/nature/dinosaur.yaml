version: 2
noun: prehistoric animal
class: species
words: dinosaur
signs: period + diet | period + length + discovered | bipedal | diet + lived in
subject: "{@name}"
frames:
  type | clade | group: "is {noun}"
  period | geological period | era | epoch: "{kind} from the {name} | lived in the {name}"
  diet:
    say:
      - when: diet = carnivore
        say: "was {noun}"
      - when: diet = herbivore
        say: "was {noun}"
      - when: diet = omnivore
        say: "was {noun}"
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
  meaning | name meaning: "has a name meaning {quote}"
  million years ago | mya: "lived {number} million years ago"
