version: 2
noun: satellite
class: record
words: satellite
signs: orbit + altitude | norad id | inclination + launch date | orbit + operator | apogee + perigee | altitude + launch date | apogee | inclination + altitude | orbit + launch date | orbit + mass | orbit + design life
subject: "{@name}"
frames:
  purpose | mission type | type: "{term} {kind} | is used for {term}"
  operator | owner: "is operated by {value}"
  manufacturer: "was built by {value}"
  launch date | launched | launch year: "was launched on {date}"
  launch vehicle | rocket: "was launched on a {name}"
  orbit | orbit type | orbit class:
    say:
      - "is in {term} orbit"
    values: {"LEO": "low Earth", "MEO": "medium Earth", "GEO": "geostationary", "SSO": "sun-synchronous"}
  altitude: "orbits at an altitude of {amount}"
  apogee: "has an apogee of {amount}"
  perigee: "has a perigee of {amount}"
  inclination: "has an inclination of {amount}"
  orbital period | period: "completes an orbit every {measure}"
  mass | launch mass | weight: "has a mass of {amount}"
  design life | expected lifetime: "has a design life of {amount}"
  active | operational: "is operational"
  norad id | norad: "(NORAD ID {code})"
  country: "{kind} from {value} | is from {value}"
