version: 2
noun: train
class: event
words: train | train trip | rail service | train service
signs: origin + destination + platform | departure time + platform | origin + destination + carriages | destination + platform | dining car | wagons + cargo | replacement bus | berths available | next stop + delay | origin + destination + berths available
subject: "train {@id} | {@name} | the {@service} | the {@operator} train | the train to {@destination:value}"
dated by: date | departure time
frames:
  origin | from | departure station | origin station: "runs from {value} to {@destination:value} | leaves from {value}"
  destination | to | arrival station | destination station | terminus | towards: "runs to {value}"
  driver: "is driven by {name}"
  operator | company | provider: "is operated by {name}"
  line | route: "runs on the {name} route"
  date | travel date: "leaves on {date}"
  departure time | departure | departs | departs at | scheduled departure: "leaves at {time} | leaves on {date}"
  due: "is due at {time}"
  platform | departure platform: "leaves from platform {code}"
  track: "leaves from track {code}"
  arrival time | arrival | arrives | arrives at: "arrives at {time} | arrives on {date}"
  duration | journey time | travel time: "takes {measure} | has a duration of {amount}"
  distance: "covers {measure}"
  stops | calling at | via: "makes {number} stops | stops at {name}"
  next stop | next station: "stops next at {name}"
  overnight | sleeper: "runs overnight"
  changes | transfers: "requires {number} changes"
  top speed | maximum speed: "has a top speed of {amount}"
  carriages | cars | coaches: "has {number} cars"
  wagons: "has {number} wagons"
  cargo | freight: "carries {term}"
  berths available: "has {number} berths available"
  seats available | seats left: "has {number} seats available"
  occupancy | crowding: "is {amount} full | has {term} occupancy"
  dining car: "has a dining car"
  wifi | wi fi: "has Wi-Fi"
  bikes allowed: "allows bikes"
  delay:
    say:
      - {when: delay > 0, say: "is delayed by {measure}[ because of {@delay reason:nouns}]"}
      - "has a delay of {amount}"
  delay reason: "is delayed because of {nouns}"
  replacement bus: "has a replacement bus"
  fare from | price from: "has fares from {amount}"
  fare | price | ticket price: "costs {amount}"
  service: "is the {name} service"
