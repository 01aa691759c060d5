version: 2
noun: booking
class: record
words: booking | reservation | lodging reservation | stay | hotel booking
signs: guest + check in + check out | guest + check in | check in + check out + room type | check in + nights | hotel + check in + check out | nights + room type | check in + check out + total | adults + children + hotel | check in + check out + party size | check in + check out + adults | guest + nights + room type | guest + pitch | hotel + bed type + channel | guest + checked out | guest + tour | guest + nights + rate | couple + venue | guest + site number + nights | hotel + site number + check in | guest + destination + nights
subject: "booking {@id} | {@guest}'s booking"
dated by: check out | check in
frames:
  id | confirmation number | confirmation code | confirmation | reference: "(reference {code})"
  guest | customer | name | booked by | under name | lead guest | reserved by | lead passenger | lead traveler | camper: "is for {name}[ at {@hotel}]"
  hotel | property | accommodation | reservation for | hostel | campsite | campground | resort | venue | lodge: "is at {name}"
  couple: "is for {name}"
  tour | activity | excursion: "is for the {name}"
  city: "is in {value}"
  destination: "is for a trip to {value}"
  check in | check in date | checkin | checkin date | arrival | arrival date | checkin time: "runs from {date} to {@check out:date} | starts on {date}"
  check out | check out date | checkout | checkout date | departure | departure date | checkout time: "ends on {date}"
  nights | length of stay: "covers {number} nights | covers {measure}"
  party size | guests | people | participants | travelers | guest count | pax: "covers {number} guests"
  adults: "covers {number} adults"
  children | kids: "covers {number} children"
  rooms: "covers {number} rooms"
  room type | room:
    - {when: room type = suite, say: "is for a {term}"}
    - "is for room {number} | is for a {term} room"
  bed type: "is for a {term}"
  pitch: "is for pitch {code}"
  site number | site: "is for site {numeral} | is for the site {name}"
  electric hookup: "includes an electric hookup"
  package: "is for the {term} package"
  room number: "is for room {code}"
  nightly rate | rate per night | price per night: "costs {amount} a night"
  rate: "has a rate of {amount}"
  total | amount | total price | cost | fee | price | total cost: "comes to {amount}"
  deposit: "has a deposit of {amount}"
  deposit paid: "has its deposit paid | shows a paid deposit of {amount}"
  balance due: "has {amount} outstanding"
  late arrival: "notes a late arrival"
  checked in: "has been checked in"
  checked out: "has been checked out"
  free cancellation: "comes with free cancellation"
  breakfast included | breakfast: "includes breakfast"
  meal plan | board | board basis: "includes {term}"
  booked | booked on | date booked | created date: "was made on {date}"
  channel | source | booked via | platform: "was made through {name}"
  refundable: "is refundable"
  paid: "has been paid | shows {amount} paid"
  prepaid: "is prepaid"
  special requests | requests: "includes the request {quote}"
  amount paid | total paid: {type: money, say: "shows {amount} paid"}
  notes | note | comments | remarks: "has the note {quote}"
  cleaning fee: "has a cleaning fee of {amount}"
  payout: "has a payout of {amount}"
