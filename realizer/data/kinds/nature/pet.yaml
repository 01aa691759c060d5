version: 2
noun: animal
class: record
words: pet | dog | cat | shelter animal | rescue animal
signs: breed + vaccinated | breed + age | species + owner | adoption fee | neutered | microchipped | species + breed | good with kids | species + enclosure | species + keeper | breed + owner | species + shelter | species + age + weight | spayed | house trained | species + vet | species + vaccinated | shelter + intake date | breed + microchipped | breed + special needs | rehoming fee | bonded with | ready to leave | breed + discipline | morph | owner + last visit | breed + stabled at | species + enclosure included | owner + last vet visit | species + foster | foster + age | animal + species + weight | animal + finder + condition | animal + reclaimed by | animal + last shed
subject: "{@name:capitalized} | {@animal:capitalized} | the {@animal:term} | {@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  color | colour | coat color: "{term} {kind} | is {term}"
  sex | gender:
    say:
      - "{adjective} {kind}"
      - "is {adjective}"
    values: {"M": "male", "F": "female"}
  breed:
    say:
      - {when: species = dog, say: "{name} {kind}"}
      - {when: species = cat, say: "{name} {kind}"}
      - {when: species = rabbit, say: "{name} {kind}"}
      - {when: species = horse, say: "{name} {kind}"}
      - {when: species = bird, say: "{name} {kind}"}
      - "is {noun}"
      - "is a {name}"
  species | animal type | type: "is {noun}"
  animal | snake: "is {noun}"
  size: "is {adjective} | is size {name}"
  shelter | rescue | zoo: "{kind} at {value} | is at {value}"
  owner | belongs to: "belongs to {name}"
  enclosure | exhibit: "lives in {name}"
  keeper | caretaker: "is cared for by {name}"
  birth date | born | dob: "was born on {date}"
  weight: "weighs {measure} | has a weight of {amount}"
  temperament | personality: "is {adjective}"
  vaccinated | vaccinations | shots current: "is vaccinated | is vaccinated against {term}"
  neutered | fixed | sterilized: "is neutered"
  spayed: "is spayed"
  spayed neutered | spayed or neutered: "is spayed or neutered"
  microchipped | chipped | microchip: "is microchipped | has microchip number {code}"
  house trained | housebroken: "is house-trained"
  good with kids | good with children | kid friendly: "is good with children"
  good with dogs: "is good with dogs"
  good with cats: "is good with cats"
  diet | food | eats | feeds on: "is fed {term}"
  vet | veterinarian: "is seen by {name}"
  last visit: "last visited on {date}"
  intake date | arrival date | arrived: "arrived on {date}"
  adoptable | available for adoption: "is available for adoption"
  adoption fee: "has an adoption fee of {amount}"
  adopted | adoption date: "was adopted on {date} | has been adopted"
  breeder: "was bred by {name}"
  coat | coat length: "has a {term} coat"
  morph: "is a {term} morph"
  pedigree: "has a pedigree"
  captive bred: "is captive-bred"
  hand tame: "is hand-tame"
  talks: "can talk"
  hatched | hatch date: "hatched on {date}"
  litter trained | litter box trained: "is litter-trained"
  crate trained: "is crate-trained"
  leash trained: "is leash-trained"
  indoor only: "is indoor-only"
  bonded with: "is bonded with {name}"
  special needs: "has special needs | has special needs noted as {quote}"
  allergies: "is allergic to {term} | has allergies"
  days in care: "has been in care for {measure} | has been in care for {number} days"
  ready to leave: "is ready to leave"
  enclosure included: "comes with an enclosure"
  discipline: "is used for {term}"
  stabled at: "is stabled at {value}"
  rehoming fee: "has a rehoming fee of {amount}"
  last vet visit: "last saw the vet on {date}"
  last checkup: "last had a checkup on {date}"
  price: "is priced at {amount}"
  id | code | reference: "(ID {code})"
  good with: "is good with {term}"
  days in shelter: "has been in the shelter for {number} days"
  foster | foster parent | in foster | foster carer | fostered by: "has been fostered by {name} since {@since:date} | is fostered by {name} | is in foster care"
  since | fostered since: "has been in care since {date}"
  finder | found by: "was found by {name}"
  found at: "was found at {value}"
  picked up: "was picked up on {date}"
  reclaimed by: "was reclaimed by {name}"
  last shed: "last shed on {date}"
  energy level: "has {term} energy"
