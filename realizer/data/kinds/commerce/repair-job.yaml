version: 2
noun: repair
class: record
words: repair | repair ticket | repair job
signs: customer + device + issue | customer + problem + parts cost | customer + bike + work done
subject: "repair {@id} | {@customer}'s repair"
frames:
  customer | owner: "is for {name}"
  device | item | bike | appliance | model: "is on the {name}"
  issue | problem | fault: "concerns {quote}"
  work done | repair | fix: "involves {nouns}"
  technician | mechanic: "is handled by {name}"
  dropped off | received | date in: "was booked in on {date}"
  parts | parts used: "uses {nouns}"
  parts cost:
    type: money
    say: "includes {amount} for parts"
  labor cost | labor: "includes {measure} of labor | includes {amount} for labor"
  estimate | quote | estimated cost: "is estimated at {amount}"
  price | cost | fee | total | amount: "costs {amount}"
  due date | due | deadline | due by: "is due on {date}"
  under warranty | warranty: "is under warranty"
  ready | ready for pickup: "is ready for pickup"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
