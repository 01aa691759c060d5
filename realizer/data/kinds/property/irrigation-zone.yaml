version: 2
noun: zone
class: record
words: irrigation zone | sprinkler zone | watering schedule
signs: zone + rain skip | zone + water used | zone + applied | zone + duration + crop
subject: "zone {@zone:numeral} | {@zone:numbered} | the {@zone:term} zone | zone {@zone}"
frames:
  zone | zone name: "is called {name}"
  days | watering days: "is watered on {name}"
  start time | start: "is watered at {time} | was watered on {date}"
  duration | run time | run: "runs for {measure}"
  applied | water applied: "received {measure} of water"
  crop: "is planted with {term}"
  water used: "uses {measure} of water"
  soil moisture: "has a soil moisture of {amount}"
  rain skip | rain delay | skip if rain: "skips rainy days"
  enabled: "is enabled"
  notes | note | comments | remarks: "has the note {quote}"
