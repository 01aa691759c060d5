version: 2
noun: service
class: record
words: bus arrival | stop time
signs: route + stop + scheduled time | stop + boarded
subject: "the route {@route} service"
frames:
  route | line: "is on route {code}"
  direction: "runs {term}"
  stop | stop name: "calls at {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  scheduled time | scheduled | scheduled arrival: "was due at {time}"
  actual time | actual | actual arrival: "arrived at {time}"
  delay: "was {measure} late"
  boarded | passengers boarded | boardings: "picked up {number} passengers"
  alighted | alightings: "set down {number} passengers"
  wheelchair accessible: "is wheelchair accessible"
  driver: "was driven by {name}"
  notes | note | comments | remarks: "has the note {quote}"
