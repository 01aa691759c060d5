version: 2
noun: observation
class: record
words: observing log | telescope observation | astronomy observation
signs: telescope + seeing | object + telescope | eyepiece | object + seeing | shower + meteors
subject: "the observation of {@object:value}"
headline:
  - "{@observer} observed {@object:value}[ from {@location:value}][ on {@date:date}][ at {@time:time}]"
frames:
  object | target | object name | shower: "was of {value}"
  observer: "was made by {name}"
  date | observed | observed at: "was made on {date}"
  time: "was made at {time}"
  location | site: "was made from {value}"
  constellation: "was made in {name}"
  telescope | instrument | scope: "used the {name}"
  eyepiece: "used a {name} eyepiece"
  magnification: "used a magnification of {code}"
  filter: "used the {name} filter"
  exposure | exposure time: "had an exposure of {amount}"
  seeing: "had {adjective} seeing | had a seeing of {amount}"
  magnitude: "recorded a magnitude of {amount}"
  moon phase: "took place under a {term} moon"
  photographed | imaged: "produced a photograph"
  sketched: "produced a sketch"
  hours watched: "lasted {number} hours"
  meteors: "recorded {number} meteors"
  fireballs: "recorded {number} fireballs"
  cloud | cloud cover: "had {amount} cloud cover"
  moon | moon illumination: "had a moon illumination of {share}"
  notes | note | comments | remarks: "has the note {quote}"
