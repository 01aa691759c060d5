version: 2
noun: clinician
class: person
words: doctor | physician | dentist | surgeon | therapist | clinician | nurse
signs: specialty + hospital | accepting new patients | board certified | npi | specialty + consultation fee | specialty + medical school | specialty + experience + hospital | specialty + languages + experience | medical school | consultation fee | specialty + telehealth | unit + patients assigned | registration expires + patients assigned | role + hospital + experience
subject: "{@name}"
frames:
  role | profession | job title: "is {noun}"
  hospital | clinic | practice | hospital affiliation | facility: "{kind} at {value} | practices at {value}"
  city | location: "{kind} in {value} | practices in {value}"
  specialty | speciality | specialization | medical specialty: "specializes in {term}"
  department: "works in the {name} department"
  unit | ward: "works in the {name} unit"
  patients assigned: "has {number} patients assigned"
  registration expires: "is registered until {date}"
  experience | years of experience | years experience | years in practice: "has {measure} of experience | has {number} years of experience"
  medical school: "studied at {value}"
  board certified: "is board-certified"
  languages | languages spoken: "speaks {name}"
  accepting new patients | accepts new patients | accepting patients: "is accepting new patients"
  insurance accepted | accepts insurance: "accepts {name} | accepts insurance"
  telehealth | offers telehealth: "offers telehealth"
  consultation fee: "charges {amount} for a consultation"
  fee: "charges {amount} for a consultation"
  available days | availability: "is available on {name}"
  npi | npi number: "(NPI {code})"
  license number | license: "(license {code})"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  certifications: "holds {name} certification"
