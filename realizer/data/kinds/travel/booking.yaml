version: 2
noun: booking
class: record
words: booking | reservation | lodging reservation | stay | hotel booking
signs: guest + check in | check in + check out + room type | check in + nights | hotel + check in + check out | nights + room type | check in + check out + total | adults + children + hotel | check in + check out + party size | check in + check out + adults
subject: "booking {@id} | {@guest}'s booking"
dated by: check out | check in
frames:
  id | confirmation number | confirmation code | confirmation | reference: "(reference {code})"
  guest | customer | name | booked by | under name | lead guest: "is for {name}[ at {@hotel}]"
  hotel | property | accommodation | reservation for: "is at {name}"
  city | destination: "is in {value}"
  check in | check in date | checkin | checkin date | arrival | arrival date | checkin time: "runs from {date} to {@check out:date} | starts on {date}"
  check out | check out date | checkout | checkout date | departure | departure date | checkout time: "ends on {date}"
  nights | length of stay: "covers {number} nights | covers {measure}"
  party size | guests | people: "covers {number} guests"
  adults: "covers {number} adults"
  children | kids: "covers {number} children"
  rooms: "covers {number} rooms"
  room type | room: "is for room {number} | is for {noun} | is for a {term} room"
  room number: "is for room {code}"
  nightly rate | rate per night | price per night: "costs {amount} a night"
  total | amount | total price | cost: "comes to {amount}"
  deposit: "requires a deposit of {amount}"
  breakfast included | breakfast: "includes breakfast"
  meal plan | board: "includes {term}"
  booked | booked on | date booked | created date: "was made on {date}"
  channel | source | booked via: "was made through {name}"
  refundable: "is refundable"
  paid | prepaid: "has been paid"
  special requests | requests: "includes the request {quote}"
