version: 2
noun: order
class: record
words: laundry order | dry cleaning | laundry ticket
signs: starch | garments + customer + stain | garments + dropped off | garments + ready by | garments + express | dropped off + ready by + garments | customer + detergent | customer + bags + service + weight | customer + shirts
subject: "order {@id} | {@customer}'s laundry order"
frames:
  id | ticket | ticket number | tag number: "(ticket {code})"
  customer: "is for {name}"
  garments | items | pieces: "covers {number} items | covers {nouns}"
  stain: "includes a {term} stain"
  service | service type: "is for {term}"
  weight: "weighs {amount}"
  starch: "calls for {term} starch | calls for starch"
  stain treatment: "includes stain treatment"
  dropped off | drop off | drop off date | received: "was dropped off on {date}"
  ready by | ready | pickup date | ready date | return day: "is due on {date} | is due on {name} | is ready"
  express | rush | same day: "is a rush order"
  price | cost | fee | total | amount:
    type: money
    say: "costs {amount}"
  paid | payment received | prepaid: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  picked up | collected: "has been picked up"
  bags: "covers {number} bags"
  shirts: "covers {number} shirts"
  detergent: "calls for {term} detergent"
  fabric softener | softener: "includes fabric softener"
  notes | note | comments | remarks: "has the note {quote}"
