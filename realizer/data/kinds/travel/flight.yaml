version: 2
noun: flight
class: event
words: flight
signs: airline + origin + destination | origin + destination + gate | origin + destination + aircraft | airline + departure time | airline + destination + gate | airline + delay | destination + terminal + departure time | baggage belt | diverted to | standby passengers | airline + route | overbooked + seats sold | destination + estimated time + terminal
subject: "{@airline} flight {@id} | flight {@id} | {@airline} flight {@flight:code} | flight {@flight:code} | the {@airline} flight"
dated by: date | departure time
frames:
  id | number | code | designator: "(flight {code})"
  airline | carrier: "is operated by {name}"
  operator | provider: "is operated by {name}"
  origin | from | departure airport | departure city | origin airport | source | departs from: "goes from {value} to {@destination:value} | departs from {value}"
  arriving from: "comes from {value}"
  flight:
    type: code
    say: "(flight {code})"
  destination | to | arrival airport | arrival city | destination airport | dest | planned destination: "goes to {value}"
  arrives at: "arrives at {time} | arrives on {date} | arrives at {value}"
  route: "flies the {name} route"
  operates on | days of operation: "operates on {name}"
  scheduled | scheduled time | std: "is scheduled for {time} | is scheduled for {date}"
  estimated time | estimated | expected | etd: "has an estimated time of {time} | has an estimated time of {date}"
  departed | actual departure | took off: "departed at {time} | departed on {date} | has departed"
  date | departure date: "departs on {date}"
  departure time | departure | departs | departs at | scheduled departure | dep time: "departs at {time} | departs on {date}"
  terminal | departure terminal: "departs from gate {@gate:code} in Terminal {code} | departs from Terminal {code}"
  gate | departure gate: "departs from gate {code}"
  boarding time | boarding: "boards at {time}"
  scheduled arrival: "has a scheduled arrival time of {time}"
  arrival time | arrival | arrives | arr time: "arrives at {time} | arrives on {date}"
  landed | actual arrival | landed at: "landed at {time} | landed on {date} | has landed"
  minutes early: "was {number} minutes early | was {measure} early"
  baggage belt | carousel | baggage claim | belt: "uses baggage belt {code}"
  diverted to: "was diverted to {value}"
  captain: "is captained by {name}"
  duration | time in air | air time | estimated flight duration: "takes {measure} | has a duration of {amount}"
  distance: "covers {measure} | has a distance of {amount}"
  stops:
    say:
      - when: stops = 0
        say: "is nonstop"
      - "makes {number} stops"
      - "stops in {value}"
  layover | via | stopover | connection: "has a {measure} layover | stops in {value}"
  nonstop | direct: "is nonstop"
  aircraft | aircraft type | plane | equipment: "uses a {name}"
  passengers: "carries {number} passengers"
  seats total | capacity | seat capacity: "has {number} seats"
  seats sold | seats booked: "has {number} seats sold"
  standby passengers | standby: "has {number} standby passengers"
  load factor: "has a load factor of {amount}"
  overbooked: "is overbooked"
  seats available | available seats | seats left: "has {number} seats available"
  delay | departure delay | delayed:
    say:
      - {when: delay > 0, say: "is delayed by {measure}[ because of {@delay reason:nouns}]"}
      - "is delayed"
      - "has a delay of {amount}"
  delay reason: "is delayed because of {nouns}"
  on time: "is on time"
  cabin | class | cabin class: "offers {term} seating"
  price | fare | ticket price: "costs {amount}"
  baggage allowance | baggage: "includes {measure} of baggage"
  meal | meal service | meal included: "includes a meal | includes {term}"
  wifi | wi fi: "has Wi-Fi"
