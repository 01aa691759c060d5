version: 2
noun: visit
class: record
words: home care visit | care visit
signs: client + carer | client + caregiver + tasks done
subject: "the visit to {@client}"
frames:
  client: "was to {name}"
  carer | caregiver: "was made by {name}"
  date: "took place on {date}"
  arrived: "began at {time}"
  tasks done | tasks: "covered {term}"
  concerns raised: "raised concerns"
