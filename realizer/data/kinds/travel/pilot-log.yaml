version: 2
noun: flight
class: record
words: flight log | pilot logbook | logbook | drone flight
signs: pilot + landings | pilot + flight time | pilot + max altitude | drone + duration
subject: "{@pilot}'s flight | flight {@id}"
frames:
  pilot | pilot in command | operator: "was flown by {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  aircraft | aircraft type | drone | drone model | glider: "used the {name}"
  tail number | registration: "used aircraft {code}"
  from | departure | origin: "went from {value} to {@to:value} | left from {value}"
  to | arrival | destination: "went to {value}"
  location | place | site | venue: "took place at {value}"
  flight time | duration | total time | hours: "lasted {measure} | lasted {number} hours"
  distance: "covered {amount}"
  max altitude | altitude: "reached an altitude of {amount}"
  landings: "included {number} landings"
  night | night flight: "took place at night"
  solo: "was flown solo"
  instructor: "was supervised by {name}"
  purpose | mission: "was for {nouns}"
  battery used:
    type: percent
    say: "used {amount} of the battery"
  wind | wind speed: "met winds of {amount}"
  flight minutes: "lasted {number} minutes"
  launch | launch method: "began with a {term} launch"
  release height: "had a release height of {amount}"
  photos: "produced {number} photos"
  batteries used: "used {number} batteries"
  notes | note | comments | remarks: "has the note {quote}"
