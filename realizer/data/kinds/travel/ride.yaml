version: 2
noun: ride
class: event
words: ride | trip | taxi ride | taxi trip
signs: fare + tip | driver + rider | pickup + dropoff + driver | pickup + dropoff + tip | surge | driver + fare + distance | rider + fare + distance | fare + tolls
subject: "ride {@id} | {@rider}'s ride"
frames:
  rider | passenger | customer: "was taken by {name}"
  pickup | pickup location | pickup address | pickup zone | from | origin: "went from {value} to {@dropoff:value} | started at {value}"
  dropoff | drop off | dropoff location | dropoff address | dropoff zone | to | destination | going to: "ended at {value}"
  date: "took place on {date}"
  pickup time | start time | started at | pickup datetime: "started at {time} | started on {date}"
  dropoff time | end time | ended at | dropoff datetime: "ended at {time} | ended on {date}"
  passengers: "carried {number} passengers"
  driver: "was driven by {name}"
  vehicle | car: "was made in a {name}"
  distance: "covered {measure} | had a distance of {amount}"
  duration: "took {measure}"
  fare | fare amount | price | cost: "cost {amount}"
  tip | tip amount: "included a tip of {amount}"
  tolls: "included {amount} in tolls"
  surge | surge multiplier: "had a surge multiplier of {number} | had surge pricing"
  total | total amount: "came to {amount}"
  payment method | payment type | payment: "was paid by {term}"
  rating: "was rated {amount}"
  shared | pool: "was shared"
