version: 2
noun: patient
class: person
words: patient | inpatient | outpatient
signs: diagnosis + age | blood type + allergies | admission date + diagnosis | ward + admission date | mrn | doctor + allergies | doctor + diagnosis | blood type + doctor | bmi + smoker | blood pressure + cholesterol + age | blood type | allergies + medications | admission date + discharge date | diagnosis + medications | insurance + last visit | diagnosis + treatment + admission date | bmi + blood pressure | symptoms + triage level | weeks pregnant | fall risk + mobility | symptoms + immunizations up to date | diet + next of kin | triage level
subject: "{@name} | patient {@id}"
frames:
  id | patient number: "(patient ID {code})"
  mrn | medical record number: "(medical record number {code})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  arrived by | arrival mode: "arrived by {term}"
  triage level | triage category | acuity: "is at triage level {code}"
  hospital | facility | clinic: "{kind} at {value} | is a patient at {value}"
  admission date | admitted | admit date: "was admitted on {date} | has been admitted"
  ward: "is in ward {numeral} | is in the {name} ward"
  room | room number: "is in room {code}"
  bed | bed number: "is in bed {code}"
  weeks pregnant | gestation weeks: "is {number} weeks pregnant | is {measure} pregnant"
  previous births | parity: "has had {number} previous births"
  midwife: "is under the care of midwife {name}"
  high risk: "is at high risk"
  diet | dietary restrictions: "is on a {term} diet"
  mobility: "has the mobility status {quote}"
  diagnosis | primary diagnosis | medical condition | disease:
    say:
      - when: diagnosis = stable
        say: "is in {shape} condition | 's condition is {quote}"
      - when: diagnosis = critical
        say: "is in {shape} condition | 's condition is {quote}"
      - "has been diagnosed with {term}"
  condition:
    say:
      - when: condition = stable
        say: "is in {shape} condition | 's condition is {quote}"
      - when: condition = critical
        say: "is in {shape} condition | 's condition is {quote}"
      - "has been diagnosed with {term}"
  symptoms | chief complaint | complaint: "has reported {term}"
  doctor | physician | attending physician | primary physician | primary care physician | gp | attending doctor | primary doctor: "is under the care of {name}"
  treatment: "has been treated with {term}"
  medications | current medications | meds: "takes {number} medications | takes {term}"
  allergies | allergic to | known allergies: "is allergic to {term} | has allergies"
  blood type | blood group: "has blood type {code}"
  height: "is {measure} tall | has a height of {amount}"
  weight | body weight: "weighs {measure} | has a weight of {amount}"
  bmi | body mass index: "has a BMI of {amount}"
  blood pressure | bp: "has a blood pressure of {name}"
  heart rate | pulse: "has a heart rate of {amount}"
  cholesterol | chol: "has a cholesterol level of {amount}"
  glucose | blood sugar: "has a glucose level of {amount}"
  smoker | smokes: "is a smoker"
  diabetic | diabetes: "has diabetes"
  insurance | insurer | insurance provider: "is insured by {value} | is insured"
  length of stay: "stayed for {measure}"
  discharge date | discharged: "was discharged on {date} | has been discharged"
  discharged to: "was discharged to {value}"
  follow up weeks | follow up in: "is due for follow-up in {measure} | is due for follow-up in {number} weeks"
  next of kin: "has {name} as next of kin"
  emergency contact: "has {name} as an emergency contact"
  dnr: "has a do-not-resuscitate order"
  last visit | last visit date | last seen: "was last seen on {date}"
  next appointment | next visit: "has an appointment on {date}"
  unit | department: "was assigned to {name}"
  fall risk: "is at risk of falls | is at {term} risk of falls"
  immunizations up to date | vaccinations up to date: "is up to date on immunizations"
  attending: "is under the care of {name}"
  date of birth | dob | birth date: "was born on {date}"
