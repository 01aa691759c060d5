version: 2
noun: quote
class: record
words: quote | quotation | proposal | cost estimate
signs: client + valid until + amount | accepted + amount + client | prepared by + client + times viewed | client + prepared by + amount | client + estimated total + area | client + valid until + material | client + labor + materials | area + estimated total + days | room + estimated total | client + estimated total + job | address + estimated total + job | client + estimated total + movers | client + estimated total + material | job + day rate + can start | address + amount + accepted | guests + per head + menu
subject: "quote {@id} | {@name} | the quote for {@client} | the quote for {@address} | the quote for the {@room:term}"
frames:
  client | customer | prepared for | homeowner | for: "was prepared for {name}"
  guests: "covers {number} guests"
  menu: "specifies the menu {quote}"
  occasion: "is for {noun}"
  per head | price per head | per person:
    type: money
    say: "comes to {amount} a head"
  day rate:
    type: money
    say: "gives a day rate of {amount}"
  can start | earliest start: "offers a start on {date}"
  boxes: "covers {number} boxes"
  address | property | site address: "is for work at {name}"
  job | project | work | service | scope | job type | work type: "covers {term}"
  room | rooms: "covers {number} rooms | covers the {term}"
  area | surface area: "covers {measure}"
  roof area: "covers {measure} of roof"
  wall area: "covers {measure} of wall"
  floor area: "covers {measure} of floor"
  length: "covers a length of {amount}"
  gates: "covers {number} gates"
  bedrooms: "covers {number} bedrooms"
  from town | moving from: "covers a move from {name} to {@to town:name} | covers a move from {name}"
  to town | moving to: "covers a move to {name}"
  material | covering | surface: "specifies {term}"
  tile: "specifies {term} tile"
  grout color: "specifies {term} grout"
  coats: "specifies {number} coats"
  finish: "specifies a {term} finish"
  tear off | removal included: "includes removal of the old material"
  days | crew days | estimated days: "allows for {number} days of work"
  estimated hours: "allows for {number} hours of work"
  movers: "allows for {number} movers"
  amount | total | price | fee | total price | total cost:
    type: money
    say: "comes to {amount}"
  estimated total | estimate | quote | quoted | quoted price | quoted amount | estimated cost: "comes to {amount}"
  times viewed | views: "has been viewed {number} times"
  labor | labor cost | labour | labour cost: "includes {amount} for labor"
  materials | materials cost: "includes {amount} for materials | specifies {term}"
  deposit | deposit required: "requires a deposit of {amount} | requires a deposit"
  lead time: "has a lead time of {measure}"
  sent | sent on: "was sent on {date}"
  date | issued: "is dated {date}"
  start date: "gives a start date of {date}"
  prepared by | estimator: "was prepared by {name}"
  valid until | expires | good until | valid through: "is valid until {date}"
  accepted: "has been accepted"
  notes | note | comments | remarks: "has the note {quote}"
