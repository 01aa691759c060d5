version: 2
noun: cruise
class: event
words: cruise | voyage
signs: ship + nights | ports of call | ship + departure port | ship + cabin type | ship + line + region | ship + departure date + price
subject: "{@name} | cruise {@id} | the {@ship} cruise"
dated by: departure date
frames:
  nights: "{count}-night {kind} | lasts {number} nights"
  duration | length: "{measure} {kind} | lasts {measure}"
  ship | vessel: "{kind} on the {name} | is on the {name}"
  line | operator | company: "is operated by {name}"
  region | destination: "sails to {value}"
  departure port | embarkation port | home port | from | departs from: "departs from {value}"
  departure date | sail date | start date | departs: "departs on {date}"
  ports of call | ports | stops: "calls at {number} ports | calls at {name}"
  itinerary: "'s itinerary is {name}"
  arrival port | disembarkation port: "ends in {value}"
  return date | end date: "ends on {date}"
  passengers | capacity: "carries {number} passengers"
  cabin type: "offers {term} cabins"
  cabin | stateroom: "'s cabin is {name}"
  price | fare: "costs {amount}"
  price per person: "costs {amount} per person"
  price from | starting price | from price: "starts at {amount}"
  all inclusive: "is all-inclusive"
