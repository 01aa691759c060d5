version: 2
noun: train
class: event
words: train | train trip | rail service | train service
signs: origin + destination + platform | departure time + platform | origin + destination + carriages | destination + platform | dining car
subject: "train {@id} | {@name} | the {@operator} train"
dated by: date | departure time
frames:
  origin | from | departure station | origin station: "runs from {value} to {@destination:value} | leaves from {value}"
  destination | to | arrival station | destination station: "runs to {value}"
  operator | company | provider: "is operated by {name}"
  line | route: "runs on the {name} route"
  date | travel date: "leaves on {date}"
  departure time | departure | departs | departs at | scheduled departure: "leaves at {time} | leaves on {date}"
  platform | departure platform: "leaves from platform {code}"
  track: "leaves from track {code}"
  arrival time | arrival | arrives | arrives at: "arrives at {time} | arrives on {date}"
  duration | journey time | travel time: "takes {measure} | has a duration of {amount}"
  distance: "covers {measure}"
  stops | calling at | via: "makes {number} stops | stops at {name}"
  changes | transfers: "requires {number} changes"
  top speed | maximum speed: "has a top speed of {amount}"
  carriages | cars | coaches: "has {number} cars"
  dining car: "has a dining car"
  wifi | wi fi: "has Wi-Fi"
  bikes allowed: "allows bikes"
  delay:
    say:
      - when: delay > 0
        say: "is delayed by {measure}"
      - "has a delay of {amount}"
  fare | price | ticket price: "costs {amount}"
