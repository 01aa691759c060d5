version: 2
noun: animal
class: record
words: pet | dog | cat | shelter animal | rescue animal
signs: breed + vaccinated | breed + age | species + owner | adoption fee | neutered | microchipped | species + breed | good with kids | species + enclosure | species + keeper | breed + owner | species + shelter | species + age + weight | spayed | house trained | species + vet | species + vaccinated | shelter + intake date
subject: "{@name}"
frames:
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  color | colour | coat color: "{term} {kind} | is {term}"
  sex | gender:
    say:
      - "{adjective} {kind}"
      - "is {adjective}"
    values: {"M": "male", "F": "female"}
  breed: "{name} {kind} | is {noun}"
  species | animal type | type | animal: "is {noun}"
  size: "is {term} in size"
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
  diet | food: "is fed {term}"
  vet | veterinarian: "is seen by {name}"
  last visit | last checkup | last vet visit: "was last seen on {date}"
  intake date | arrival date | arrived: "arrived on {date}"
  adoptable | available for adoption: "is available for adoption"
  adoption fee: "has an adoption fee of {amount}"
  adopted | adoption date: "was adopted on {date} | has been adopted"
  id | code | reference: "(ID {code})"
  good with: "is good with {term}"
  days in shelter: "has been in the shelter for {number} days"
  foster | foster parent: "is fostered by {name} | is in foster care"
  energy level: "has {term} energy"
