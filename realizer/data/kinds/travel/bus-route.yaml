version: 2
noun: route
class: record
words: route | bus route | bus | bus trip | transit line | line
signs: first bus | origin + destination + frequency | stops + daily ridership | stops + first departure | frequency + stops + origin | frequency + stops + fare
subject: "route {@id} | {@name}"
frames:
  origin | from | start | start stop | first stop | start point | departure bus stop: "runs from {value} to {@destination:value} | starts at {value}"
  destination | to | end | end stop | last stop | terminus | end point | arrival bus stop: "ends at {value}"
  operator | agency | company: "is operated by {name}"
  stops | stations: "has {number} stops | stops at {name}"
  length | distance: "covers {measure} | has a length of {amount}"
  duration | travel time | journey time: "takes {measure}"
  frequency min | headway min | interval min: "runs every {number} minutes"
  frequency | headway | interval: "runs every {measure} | runs {term}"
  days | operating days | service days: "runs on {name}"
  first bus: "starts running at {time}"
  last bus: "has its last bus at {time}"
  first departure | first train | first service: "starts running at {time}"
  last departure | last train | last service: "has its last departure at {time}"
  night service: "runs at night"
  weekend service | runs weekends: "runs on weekends"
  fare | price | ticket price: "has a fare of {amount}"
  daily ridership | daily riders | daily passengers: "carries {number} riders a day"
  wheelchair accessible | accessible: "is wheelchair accessible"
