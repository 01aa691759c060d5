version: 2
noun: body
class: record
words: planet | exoplanet | moon | asteroid | comet
signs: orbital period + moons | host star | distance from sun | orbital period + radius | orbital period + diameter | semi major axis | habitable zone | discovery method | moons | potentially hazardous | atmosphere + day length | gravity + diameter
subject: "{@name}"
frames:
  type | classification: "is {noun}"
  constellation: "{kind} in the constellation {name} | lies in the constellation {name}"
  host star | orbits | parent body: "orbits {name}[ every {@orbital period:measure}]"
  star | host: "orbits {name}[ every {@orbital period:measure}]"
  orbital period | year length | period: "completes an orbit every {measure} | has an orbital period of {amount}"
  distance from sun: "lies {measure} from the Sun"
  distance from earth: "lies {measure} from Earth"
  distance: "lies at a distance of {amount}"
  semi major axis: "has a semi-major axis of {amount}"
  eccentricity: "has an orbital eccentricity of {amount}"
  diameter: "has a diameter of {amount}"
  radius: "has a radius of {amount}"
  mass: "has a mass of {amount}"
  gravity | surface gravity: "has a surface gravity of {amount}"
  moons | satellites: "has {number} moons"
  rings | ring system: "has {number} rings | has rings"
  day length | length of day: "has a day lasting {measure}"
  rotation period: "rotates once every {measure}"
  temperature | surface temperature: "has a temperature of {amount}"
  mean temperature | average temperature: "has an average temperature of {amount}"
  atmosphere: "has an atmosphere of {term} | has an atmosphere"
  habitable zone | in habitable zone: "lies in the habitable zone"
  potentially hazardous | hazardous: "is potentially hazardous"
  discovered by | discoverer: "was discovered by {value}"
  discovered | discovery year | year discovered | discovery date | disc year: "was discovered on {date}"
  discovery method | detection method: "was discovered by the {term} method"
