version: 2
noun: visit
class: record
words: vet visit | veterinary visit | vet appointment
signs: pet + vet + date | pet + reason | pet + diagnosis | pet + owner + date | pet + treatment | species + vet + date
subject: "{@pet}'s vet visit | {@patient}'s vet visit"
dated by: date
headline:
  - "{@pet} sees {@vet}[ at {@clinic:value}][ for {@reason:nouns}][ on {@date:date}][ at {@time:time}]"
frames:
  pet | pet name | animal: "is for {name}"
  owner | client: "lists {name} as the owner"
  date | visit date | appointment date: "is on {date}"
  time: "is at {time}"
  vet | veterinarian | doctor: "is with {name}"
  clinic: "is at {value}"
  reason | reason for visit | complaint | procedure | visit type: "is for {nouns}"
  weight: "recorded a weight of {amount}"
  diagnosis: "led to a diagnosis of {term}"
  treatment: "included {nouns}"
  medication | prescribed: "led to a prescription for {term}"
  vaccines | vaccines given | vaccinations: "included vaccination against {term}"
  price | cost | fee | total | amount | bill: "costs {amount}"
  follow up | follow up needed | next visit | follow up date: "calls for a follow-up on {date} | calls for a follow-up"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
  vaccines up to date | vaccinated: "found the vaccines up to date"
  species: "is for a {@breed:name} {term} | is for {noun}"
  breed: "is for a {name}"
  neutered | spayed: "lists the animal as neutered"
  age: "recorded an age of {amount}"
  booster due: "calls for a booster on {date}"
