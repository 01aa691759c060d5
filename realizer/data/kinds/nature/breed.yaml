version: 2
noun: breed
class: species
words: dog breed | cat breed | breed
signs: temperament + lifespan | temperament + origin | shedding | hypoallergenic + coat | breed group | bred for | coat + temperament | grooming + size | energy level + size
subject: "the {@name}"
frames:
  size: "{term} {kind} | is {term} in size"
  origin | country of origin | country: "{kind} from {value} | comes from {value}"
  breed group: "belongs to the {term} group"
  group: "belongs to the {term} group"
  bred for: "was bred for {term}"
  purpose: "was bred for {term}"
  coat | coat type | coat length: "has a {term} coat"
  colors: "comes in {term}"
  weight: "weighs {measure} | weighs {name}"
  average weight: "weighs {measure} on average"
  height: "stands {measure} tall"
  temperament | personality: "is {adjective}"
  hypoallergenic: "is hypoallergenic"
  good with kids | good with children: "is good with children"
  energy level | energy: "has an energy level of {number} | has {term} energy"
  shedding | shedding level: "has a shedding level of {number} | has {term} shedding | sheds"
  grooming | grooming needs: "has {term} grooming needs"
  lifespan | life span | life expectancy: "has a lifespan of {amount} | has a lifespan of {name}"
