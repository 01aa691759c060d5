version: 2
noun: rental
class: record
words: tool rental | equipment rental | bike rental | hire | equipment hire | boat rental | ski rental
signs: item + daily rate + deposit | item + renter + daily rate | item + due date + deposit | item + hired by | renter + item | renter + boat type | renter + time out + time in | item + hire price | renter + ski length | hours out + hours in | renter + waiver signed | put up + take down | hire price + date | customer + item + daily rate | customer + item + due date | waste type + delivered + collected
subject: "{@renter}'s rental of the {@item:term} | {@hired by}'s rental of the {@item:term} | {@customer}'s rental of the {@item:term} | {@renter}'s rental | {@hired by}'s rental | {@customer}'s rental | the rental of the {@item:term} | the rental for {@site} | rental {@id}"
frames:
  item | tool | equipment | gear | machine | costume | inflatable | bike | boat | kayak | canoe: "is for the {term}"
  renter | rented by | rented to | skier: "is in the name of {name}"
  hired by | hirer | hired to: "is in the name of {name}"
  customer: "is in the name of {name}"
  site | delivery address: "is for {name}"
  event | occasion: "is for the {term}"
  boat type | kayak type | craft: "is for a {term} boat"
  bike type: "is for a {term} bike"
  trailer: "is for a {name} trailer"
  size: "specifies a size of {measure} | specifies size {code}"
  waste type: "covers {term}"
  ability | skier level: "is for {term} ability"
  din: "specifies a DIN setting of {number}"
  ski length: "includes {measure} skis"
  boot size: "includes size {code} boots"
  helmet | helmets: "includes {number} helmets | includes a helmet"
  life jackets | life vests | pfds: "includes {number} life jackets | includes life jackets"
  paddles: "includes {number} paddles"
  accessories | includes | extras | add ons: "includes {nouns}"
  guests: "covers {number} guests"
  date | event date | rental date | hire date: "is for {date}"
  checked out | date out | start date | rented | checkout date | pickup date | hired on: "began on {date}"
  time out:
    type: time
    say: "ran from {time} to {@time in:time} | began at {time}"
  time in:
    type: time
    say: "ended at {time}"
  put up | setup date | set up: "includes setup on {date} and takedown on {@take down:date} | includes setup on {date}"
  take down | takedown date: "includes takedown on {date}"
  delivered: "began with delivery on {date}"
  collected: "ended with collection on {date}"
  days | rental days | duration | hire days: "runs for {measure} | runs for {number} days"
  hours: "runs for {number} hours"
  weeks: "runs for {number} weeks"
  hours out: "took the hour meter from {number} to {@hours in:number}"
  hours in: "ended with the hour meter at {number}"
  due date | due | due back | return by | end date: "is due back on {date}"
  daily rate | rate per day | day rate | price per day:
    type: money
    say: "costs {amount} a day"
  hourly rate | rate per hour:
    type: money
    say: "costs {amount} an hour"
  weekly rate | rate per week:
    type: money
    say: "costs {amount} a week"
  rate:
    type: money
    say: "has a rate of {amount}"
  hire price | hire fee | hire charge | rental fee | rental price:
    type: money
    say: "costs {amount}"
  deposit: "requires a deposit of {amount} | requires a deposit"
  price | cost | fee | total | amount | charge | charged | bill | billed | invoice total | total cost | total price:
    type: money
    say: "costs {amount}"
  deposit paid: "has a deposit of {amount} | is secured by a deposit"
  balance due | balance | amount due:
    type: money
    say: "has {amount} left to pay"
  paid | payment received | prepaid: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  waiver signed: "is covered by a signed waiver"
  damage waiver | insurance: "includes a damage waiver"
  generator needed: "requires a generator"
  returned | return date | date in: "was returned on {date} | has been returned"
  returned clean: "came back clean"
  refuelled | refueled: "came back with a full tank"
  late fee:
    type: money
    say: "carries a late fee of {amount}"
  damaged: "ended with damage"
  overdue: "is overdue"
  id | code | reference: "(ID {code})"
  notes | note | comments | remarks: "has the note {quote}"
