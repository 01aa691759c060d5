version: 2
noun: repair
class: record
words: repair | repair ticket | repair job | alteration
signs: customer + device + issue | customer + issue + parts cost | customer + device + work done | device + issue + price | device + issue + estimate | device + issue + technician | device + issue + parts | device + issue + part replaced | device + work done + due date | device + issue + turnaround | device + work done + paid | device + issue + dropped off | customer + broken part | device + work done + estimate | issue + technician + minutes | customer + parts cost + labor cost | customer + issue + technician | issue + labor hours
subject: "the repair of {@customer}'s {@device:term} | the repair of the {@device:term} | repair {@id} | {@customer}'s repair"
frames:
  id | ticket | ticket number | job number | tag | repair order | ro number:
    type: code
    say: "(ticket {code})"
  customer | owner | client: "is for {name}"
  device | item | bike | bicycle | appliance | model | watch | clock | shoes | boots | instrument | guitar | mower | jewelry | jewellery | brought in | coat | jacket | racket | racquet | garment type | garment: "is on the {term}"
  broken part: "concerns a broken {term}"
  cause: "was made necessary by {nouns}"
  issue | problem | fault | symptom | reported fault | damage | complaint | concern: "concerns {quote}"
  diagnosis: "has the diagnosis {quote}"
  work done | repair | fix | work | job | work needed | work required | alterations: "covers {quote}"
  technician | mechanic | repairer | tech | repaired by | fixer | tailor | cobbler | fixed by | luthier | seamstress | stringer: "is handled by {name}"
  minutes | time taken: "takes {measure} | takes {number} minutes"
  while you wait: "is a while-you-wait job"
  same day: "is a same-day job"
  insured value:
    type: money
    say: "concerns an item insured for {amount}"
  dropped off | received | date in | booked in: "was booked in on {date}"
  parts | parts used | parts needed: "uses {nouns}"
  part replaced | parts replaced: "includes replacement of the {term}"
  water damage: "involves water damage"
  parts cost | parts total:
    type: money
    say: "includes {amount} for parts"
  labor cost | labor | labour | labour cost | labor total: "includes {measure} of labor | includes {amount} for labor"
  visits: "involves {number} visits"
  turnaround | turnaround time: "has a turnaround of {measure}"
  estimate | quote | estimated cost | quoted | quoted price:
    type: money
    say: "is quoted at {amount}"
  donation:
    type: money
    say: "brought a donation of {amount}"
  customer approved | quote approved | estimate approved: "has been approved by the customer"
  price | cost | fee | total | amount | charge | charged | bill | billed | invoice total | total cost | total price:
    type: money
    say: "costs {amount}"
  deposit | deposit paid: "has a deposit of {amount} | is secured by a deposit"
  balance due | balance | amount due:
    type: money
    say: "has {amount} left to pay"
  paid | payment received | prepaid: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  due date | due | deadline | due by | ready by | promised | promised by: "is due on {date}"
  under warranty | warranty: "carries a {measure} warranty | is under warranty"
  fixed | repaired: "was completed on {date} | was successful"
  ready | ready for pickup: "is ready for pickup"
  notes | note | comments | remarks: "has the note {quote}"
  labor hours | labour hours: "includes {number} hours of labor | includes {measure} of labor"
