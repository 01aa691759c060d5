version: 2
noun: flight
class: event
words: flight
signs: airline + origin + destination | origin + destination + gate | origin + destination + aircraft | airline + departure time | airline + destination + gate | airline + delay
subject: "{@airline} flight {@id} | flight {@id} | the {@airline} flight"
dated by: date | departure time
frames:
  id | number | code | designator: "(flight {code})"
  airline | carrier | operator | provider: "is operated by {name}"
  origin | from | departure airport | departure city | origin airport | source: "goes from {value} to {@destination:value} | departs from {value}"
  destination | to | arrival airport | arrival city | destination airport | dest: "goes to {value}"
  date | departure date: "departs on {date}"
  departure time | departure | departs | departs at | scheduled departure | dep time: "departs at {time} | departs on {date}"
  terminal | departure terminal: "departs from gate {@gate:code} in Terminal {code} | departs from Terminal {code}"
  gate | departure gate: "departs from gate {code}"
  boarding time | boarding: "boards at {time}"
  arrival time | arrival | arrives | arrives at | scheduled arrival | arr time: "arrives at {time} | arrives on {date}"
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
  seats available | available seats | seats left: "has {number} seats available"
  delay | departure delay | delayed:
    say:
      - when: delay > 0
        say: "is delayed by {measure}"
      - "is delayed"
      - "has a delay of {amount}"
  on time: "is on time"
  cabin | class | cabin class: "offers {term} seating"
  price | fare | ticket price: "costs {amount}"
  baggage allowance | baggage: "includes {measure} of baggage"
  meal | meal service | meal included: "includes a meal | includes {term}"
  wifi | wi fi: "has Wi-Fi"
