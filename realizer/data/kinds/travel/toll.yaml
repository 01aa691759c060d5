version: 2
noun: toll
class: record
words: toll | toll transaction | toll charge
signs: toll plaza | transponder | axles + amount
subject: "the toll at {@toll plaza} | toll {@id} | the toll"
frames:
  toll plaza | plaza | toll point | gantry: "was charged at {name}"
  road | highway: "was charged on {name}"
  date | timestamp | crossed at: "was charged on {date}"
  time: "was charged at {time}"
  plate | license plate: "was billed to plate {code}"
  transponder | tag | tag id | transponder id:
    type: code
    say: "was billed to transponder {code}"
  lane: "was recorded in lane {code}"
  axles: "was for a vehicle with {number} axles"
  vehicle class: "was for a class {numeral} vehicle | was for {noun}"
  direction: "was for {term} travel"
  amount | toll | toll amount | fee: "came to {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  notes | note | comments | remarks: "has the note {quote}"
