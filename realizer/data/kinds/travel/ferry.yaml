version: 2
noun: ferry
class: record
words: ferry | crossing | sailing | boat trip
signs: crossing time | vessel + origin + destination | car capacity + passenger capacity | origin + destination + vehicles allowed
subject: "the {@sailing:code} sailing | {@name} | the {@vessel} | sailing {@id} | the ferry from {@origin:value}"
frames:
  vessel | ship | boat: "uses the {name}"
  origin | from | departure port | from port: "sails from {value} to {@destination:value} | sails from {value}"
  destination | to | arrival port | to port: "sails to {value}"
  operator | company: "is operated by {name}"
  departure time | departure | departs: "leaves at {time} | leaves on {date}"
  sailing time: "leaves at {time}"
  foot passengers: "carries {number} foot passengers"
  sailing: "is listed as {code}"
  arrival time | arrival | arrives: "arrives at {time} | arrives on {date}"
  crossing time | crossing duration: "takes {measure} | has a crossing time of {amount}"
  duration | crossing: "takes {measure}"
  sailings per day | daily sailings | crossings per day: "makes {number} crossings a day"
  passenger capacity | passengers | capacity: "carries {number} passengers"
  car capacity | vehicle capacity | cars: "carries {number} vehicles"
  vehicles allowed | cars allowed | takes cars: "takes vehicles"
  fare | price | ticket price: "has a fare of {amount}"
  adult fare | adult price: "costs {amount} for adults"
  car fare | vehicle fare: "costs {amount} for a vehicle"
  vehicle spaces left | vehicle spaces | car spaces: "has {number} vehicle spaces left"
  route: "runs the {name} route"
  departed: "departed at {time} | departed on {date}"
