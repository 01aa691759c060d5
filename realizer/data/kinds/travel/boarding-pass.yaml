version: 2
noun: booking
class: record
words: boarding pass | flight reservation | flight booking | ticket
signs: passenger + flight | passenger + seat + gate | passenger + seat + origin | passenger + seat + class | checked bags | passenger + origin + destination + class | flight + class + passenger | flight + seat | passenger + boarding group
subject: "{@passenger}'s booking | booking {@id} | the booking on {@train}"
dated by: date | departure time
headline:
  - "{@passenger} is booked on flight {@flight:code}[ from {@origin:value}][ to {@destination:value}][ on {@date:date}]"
  - "{@passenger} is booked from {@origin:value} to {@destination:value}[ on {@date:date}]"
frames:
  passenger | traveler | name | under name: "is for {name}"
  flight | flight number: "is for flight {code}"
  route: "is for the {name} route"
  airline | carrier | operator: "is with {name}"
  origin | from | departure airport: "is for travel from {value} to {@destination:value}[ on {@date:date}] | is for travel from {value}"
  destination | to | arrival airport: "is for travel to {value}"
  date | departure date | travel date: "is for travel on {date}"
  departure time | departure | departs | depart | departure date time: "has a departure time of {time} | is for a departure on {date}"
  seat | seat number | airplane seat: "includes seat {code}[ in coach {@coach:code}]"
  class | cabin | cabin class | fare class:
    say:
      - {when: class = first, say: "is in first class"}
      - {when: class = second, say: "is in second class"}
      - {when: class = business, say: "is in business class"}
      - {when: class = standard, say: "is in standard class"}
      - "is in {ordinal} class"
      - "is in {term}"
  exchangeable | changeable: "is exchangeable"
  coach | carriage: "is for coach {code}"
  gate: "lists gate {code}"
  boarding group | group | zone: "lists boarding group {code}"
  boarding time: "lists a boarding time of {time}"
  checked bags | bags | bags checked: "includes {number} checked bags"
  fare | price: "costs {amount}"
  refundable: "is refundable"
  id | booking reference | pnr | confirmation code: "has the reference {code}"
  train | train number: "is for train {code}"
  arrival time | arrival | arrives: "has an arrival time of {time} | is for an arrival on {date}"
