version: 2
noun: trip
class: record
words: bike trip | bike ride | bike rental
signs: start station + end station | start station + bike type | start station + rider type
subject: "trip {@id} | the trip on bike {@bike:code}"
frames:
  bike | bike id | bike number: "used bike {code}"
  start station | from station | start dock: "went from {name} to {@end station} | began at {name}"
  end station | to station | end dock: "ended at {name}"
  start time | started: "began on {date} | began at {time}"
  end time | ended: "ended on {date} | ended at {time}"
  duration | trip duration: "took {measure}"
  distance: "covered {measure}"
  electric | ebike: "used an electric bike"
  rider type | user type | member casual | member type:
    say:
      - {when: rider type = member, say: "was made by a member"}
      - {when: rider type = subscriber, say: "was made by a subscriber"}
      - "was made by a {term} rider"
  bike type | rideable type: "used a {term} bike"
  fare | cost | price: "cost {amount}"
