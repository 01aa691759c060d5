version: 2
noun: airport
class: place
words: airport | airfield
signs: iata + runways | runways + terminals | iata + icao + city | terminals + annual passengers | runways | icao + international | runway length | terminals + gates
subject: "{@name}"
frames:
  iata | iata code | code: "({code})"
  international: "international {kind} | is international"
  city | city served | serves | municipality | location: "serves {value}"
  country: "{kind} in {value} | is in {value}"
  terminals: "has {number} terminals"
  runways: "has {number} runways"
  gates: "has {number} gates"
  runway length | longest runway: "has a {measure} runway"
  elevation | altitude: "lies at an elevation of {amount}"
  distance to city | distance to center: "is {measure} from the city"
  opened | year opened: "opened on {date}"
  operator: "is operated by {name}"
  hub for: "is a hub for {name}"
  annual passengers | passengers per year | yearly passengers: "handles {number} passengers a year"
  passengers: "handles {number} passengers"
  airlines: "is served by {number} airlines | is served by {name}"
  destinations: "has flights to {number} destinations | has flights to {name}"
  icao | icao code: "has the ICAO code {code}"
