version: 2
noun: aircraft
class: product
words: aircraft | airplane | plane
signs: wingspan + range | cruise speed + range | tail number + model | wingspan + engines | service ceiling | first flight | tail number + flight hours | maximum takeoff weight | wingspan + seats | tail number + seats
subject: "{@name} | aircraft {@tail number} | the {@manufacturer} {@model} | the {@model}"
frames:
  type: "is a {name}"
  role | category: "{term} {kind} | is in the {term} category"
  manufacturer | make | maker: "{kind} built by {name} | was built by {name}"
  model: "is model {code}"
  tail number | registration: "is registered as {code}"
  operator | airline: "is operated by {name}"
  base | home base: "is based in {value}"
  next check | next inspection: "is due for its next check on {date}"
  first flight | maiden flight: "made its first flight on {date}"
  year built | built: "was built in {year}"
  seats | passengers | capacity | passenger capacity | seating capacity: "seats {number}"
  crew: "has a crew of {number}"
  engines: "has {number} engines | has {name} engines"
  wingspan: "has a wingspan of {amount}"
  length: "has a length of {amount}"
  range: "has a range of {amount}"
  service ceiling | ceiling: "has a service ceiling of {amount}"
  maximum takeoff weight | mtow: "has a maximum takeoff weight of {amount}"
  cruise speed | cruising speed: "cruises at {measure} | has a cruise speed of {amount}"
  top speed | maximum speed: "has a top speed of {amount}"
  flight hours: "has logged {number} flight hours | has logged {measure}"
  last inspection: "was last inspected on {date}"
