version: 2
noun: storage unit
class: record
words: storage unit | self storage | locker
signs: climate controlled + size | climate controlled + rent | drive up | renter + paid through
subject: "unit {@unit} | unit {@id}"
frames:
  unit | unit number | unit no: "(unit {code})"
  size | unit size | dimensions: "{code} {kind} | measures {code}"
  climate controlled: "climate-controlled {kind} | is climate-controlled"
  floor: "is on floor {count} | is on the {term} floor"
  facility: "is at {value}"
  drive up | drive up access: "has drive-up access"
  renter | tenant | customer: "is rented to {name}"
  rent | rent per month | monthly rent | monthly rate: "costs {amount} a month"
  move in date | move in | rented since: "has been rented since {date}"
  paid through | paid until: "is paid through {date}"
  occupied: "is occupied"
  insured: "is insured"
  autopay: "is on autopay"
  balance | balance due: "has a balance of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
