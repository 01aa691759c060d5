version: 2
noun: delivery
class: record
words: delivery | local delivery
signs: customer + delivery date + driver | customer + cords | gallons + price per gallon | collected from + delivered to | customer + meal + driver | customer + pallets | tank before + tank after | customer + bales + price | customer + address + delivered | pallets + dock | pallets + received by | supplier + product + tonnes | customer + full bottles
subject: "the delivery to {@customer} | the delivery to {@delivered to} | delivery {@id}"
dated by: delivery date
frames:
  customer | recipient | account | resident | office: "goes to {name}"
  delivered to: "went to {name}"
  collected from | picked up from: "came from {name}"
  product | item | items | ration | feed: "consists of {term}"
  supplier: "comes from {name}"
  tonnes: "comes to {number} tonnes"
  full bottles: "consists of {number} full bottles"
  empties collected: "includes the collection of {number} empties"
  meal: "consists of {term}"
  cords: "consists of {number} cords of {@wood:term} | consists of {number} cords"
  wood | wood type: "consists of {term}"
  gallons: "comes to {number} gallons"
  liters | litres: "comes to {number} liters"
  pallets: "consists of {number} pallets"
  bales: "consists of {number} bales"
  bags: "consists of {number} bags"
  seasoned: "contains seasoned wood"
  stacking included | stacking: "includes stacking"
  tank before | tank % before | tank level before:
    type: percent
    say: "takes the tank from {amount} to {@tank after:amount}"
  tank after | tank % after | tank level after:
    type: percent
    say: "brings the tank to {amount}"
  price per gallon | price/gal | price per gal:
    type: money
    say: "costs {amount} a gallon"
  price per liter | price per litre:
    type: money
    say: "costs {amount} a liter"
  route: "is on route {numeral} | is on the {name} route"
  quantity: "comes to {amount}"
  address: "goes to {name}"
  delivery date | date: "is scheduled for {date}"
  time window | window: "is set for {code}"
  driver | courier | rider | carrier: "is handled by {name}"
  dock: "goes to dock {code}"
  received by: "was received by {name}"
  seal intact: "arrived with its seal intact"
  price | cost | fee | total | amount: "costs {amount}"
  paid | payment received: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  delivered: "has been made"
  signed by: "was signed for by {name}"
  vulnerable: "is for a vulnerable person"
  minutes | duration: "takes {measure} | takes {number} minutes"
  auto fill: "is an automatic fill"
  answered door: "found someone at home"
  damaged: "includes {number} damaged items | is damaged"
  notes | note | comments | remarks: "has the note {quote}"
