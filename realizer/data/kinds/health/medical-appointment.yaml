version: 2
noun: appointment
class: event
words: medical appointment | doctor appointment | consultation | patient visit
signs: patient + doctor + date | patient + doctor + time | patient + clinic + date | patient + reason + date | patient + copay | patient + doctor | patient + department + duration | patient + date + time | patient + clinic + no show | doctor + clinic + cancellation fee | patient + no show
subject: "{@patient}'s appointment | appointment {@id} | the appointment with {@doctor}"
dated by: date
headline:
  - "{@patient} has an appointment with {@doctor}[ at {@clinic:value}][ on {@date:date}][ at {@time:time}]"
frames:
  id | code | reference: "(ID {code})"
  patient: "is for {name}"
  doctor | physician | provider | practitioner | dentist | clinician | therapist: "is with {name}"
  clinic | hospital | facility | location | practice: "is at {value}"
  department | specialty: "is in {term}"
  date | appointment date | visit date | scheduled | datetime: "is on {date}[ at {@time:time}]"
  time | appointment time | start time: "is at {time} | is on {date}"
  reason | reason for visit | purpose:
    - {when: reason = annual physical, say: "is for an {term}"}
    - {when: reason = physical, say: "is for a {term}"}
    - "is for {nouns} | 's reason is {quote}"
  type | visit type | appointment type: "is {noun}"
  room: "is in room {code}"
  duration | length: "is scheduled for {measure}"
  telehealth | virtual: "is virtual"
  confirmed: "is confirmed"
  no show | missed: "was missed"
  rescheduled to: "has a new date of {date}"
  cancelled by | canceled by: "was canceled by {value}"
  cancellation fee: "carries a cancellation fee of {amount}"
  insurance covered | insurance paid: "has {amount} covered by insurance"
  patient paid: "has {amount} paid by the patient"
  copay: "has a copay of {amount}"
  fee | cost | price: "costs {amount}"
  insurance | insurer: "is covered by {value} | is covered by insurance"
  procedure | treatment | service: "is for {nouns}"
  reminder sent: "has been the subject of a reminder"
  new patient: "is a first visit"
  tooth | tooth number: "concerns tooth {code}"
  insured: "is covered by insurance"
  follow up | follow up needed: "calls for a follow-up"
