version: 2
noun: service
class: product
words: service | treatment
signs: provider + duration + price | service area + hourly rate | callout fee | duration + price + booking required
subject: "{@name}"
frames:
  type: "is {noun}"
  duration: "{measure} {kind} | takes {measure}"
  provider | offered by | business | company: "{kind} from {name} | is offered by {name}"
  category: "is in the {term} category"
  service area | area served: "is available in {value}"
  includes: "includes {nouns}"
  price | cost | fee: "costs {amount}"
  hourly rate | price per hour: "costs {amount} an hour"
  callout fee | call out fee: "has a call-out fee of {amount}"
  deposit: "requires a deposit of {amount}"
  turnaround | turnaround time: "has a turnaround of {amount}"
  booking required | appointment required: "requires a booking"
  licensed: "is licensed"
  insured: "is insured"
  rating | average rating | customer rating | review score | aggregate rating | rating value: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
