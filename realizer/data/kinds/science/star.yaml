version: 2
noun: object
class: record
words: star | galaxy | nebula | deep sky object
signs: spectral type | constellation + apparent magnitude | right ascension + declination | constellation + distance | redshift | luminosity + distance | absolute magnitude
subject: "{@name}"
frames:
  type | object type:
    say:
      - "is {noun}"
    values: {"spiral": "spiral galaxy", "elliptical": "elliptical galaxy", "irregular": "irregular galaxy", "barred spiral": "barred spiral galaxy"}
  constellation: "{kind} in the constellation {name} | lies in the constellation {name}"
  distance | distance from earth: "lies {measure} away | lies at a distance of {amount}"
  spectral type | spectral class: "has spectral type {code}"
  apparent magnitude | magnitude | visual magnitude: "has a magnitude of {amount}"
  absolute magnitude: "has an absolute magnitude of {amount}"
  mass: "has a mass of {amount}"
  radius: "has a radius of {amount}"
  luminosity: "has a luminosity of {amount}"
  temperature | surface temperature: "has a temperature of {amount}"
  age: "is {measure} old"
  planets | known planets: "has {number} known planets"
  redshift: "has a redshift of {amount}"
  right ascension | ra: "has a right ascension of {name}"
  declination | dec: "has a declination of {name}"
  variable: "is variable"
  discovered by | discoverer: "was discovered by {value}"
  discovered | discovery year | year discovered | discovery date | disc year: "was discovered on {date}"
