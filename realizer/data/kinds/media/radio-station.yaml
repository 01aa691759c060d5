version: 2
noun: station
class: organization
words: radio station | television station | broadcast service
signs: call sign + frequency | frequency + format + owner | frequency + format + listeners | frequency + format + city | call sign | weekly listeners
subject: "{@name} | {@call sign}"
frames:
  call sign | callsign: "({code})"
  format | genre: "{term} {kind} | has a {term} format"
  city | town | location | locality | address locality: "{kind} in {value} | is in {value}"
  state | province | region: "{kind} in {value} | is in {value}"
  country | nation: "{kind} in {value} | is in {value}"
  frequency | broadcast frequency: "broadcasts on {name}"
  language: "broadcasts in {name}"
  owner | licensee: "is owned by {value}"
  network | affiliation: "is affiliated with {name}"
  launched | first air date | on air since: "went on the air on {date}"
  founded | founding date | founded year | year founded | founding year: "was founded on {date}"
  established | year established | established year | inception: "was established on {date}"
  power: "transmits at {measure}"
  listeners: "has {number} listeners"
  weekly listeners: "has {number} listeners a week"
