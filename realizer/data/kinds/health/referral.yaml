version: 2
noun: referral
class: record
words: referral | patient referral
signs: patient + referred by + specialty | patient + referred to
subject: "{@patient}'s referral"
frames:
  patient: "is for {name}"
  referred by | referring doctor | referring physician: "was made by {name}"
  date | referral date: "was made on {date}"
  specialty | department: "is to {term}"
  referred to | specialist: "is to {name}"
  reason: "is for {nouns}"
  urgency | priority: "is {term}"
  appointment booked: "has led to an appointment"
  authorized: "has been authorized"
  notes | note | comments | remarks: "has the note {quote}"
