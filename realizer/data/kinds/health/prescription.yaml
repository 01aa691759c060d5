version: 2
noun: prescription
class: record
words: prescription | rx | medication request | medication order
signs: medication + refills | medication + prescriber | patient + medication + dosage | medication + dosage + frequency | medication + pharmacy | medication + patient | medication + refills remaining
subject: "prescription {@id} | {@patient}'s prescription | the prescription for {@medication}"
frames:
  id | rx number | number: "(number {code})"
  medication | drug | medicine: "is for {@dosage:measure} of {term}[ {@frequency:term}] | is for {term}"
  dosage | dose | strength: "specifies a dose of {name}"
  frequency | schedule: "is to be taken {term}"
  route: "specifies {term} administration"
  duration | course length: "lasts {measure}"
  days supply: "covers {measure} | covers {number} days"
  patient: "was written for {name}"
  prescriber | prescribed by | doctor | physician | prescribing doctor: "was written by {name}"
  date | date prescribed | prescribed | issue date | issued: "was written on {date}"
  quantity: "has a quantity of {amount}"
  refills | refills allowed: "allows {number} refills | allows refills"
  refills remaining | refills left: "has {number} refills left"
  pharmacy: "is handled by {value}"
  filled | fill date | dispensed: "was filled on {date} | has been filled"
  instructions | directions | sig: "has the instructions {quote}"
  with food | take with food: "must be taken with food"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  expiry date | expires | expiration date | valid until: "expires on {date}"
