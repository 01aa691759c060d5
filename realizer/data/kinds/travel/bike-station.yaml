version: 2
noun: bike station
class: place
words: bike station | bike share station | docking station | station
signs: bikes available | docks available | docks + ebikes available
subject: "{@name} | station {@id}"
frames:
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  docks | capacity: "has {number} docks"
  bikes available | available bikes | free bikes: "has {number} bikes available"
  ebikes available | e bikes available | ebikes | electric bikes: "has {number} e-bikes available"
  docks available | available docks | empty docks | empty slots | free docks: "has {number} docks free"
  operator | network | system: "is operated by {name}"
  renting: "is renting bikes"
  returning: "is accepting returns"
  accepts cards | payment terminal: "accepts cards"
  installed | install date: "was installed on {date}"
  last reported: "last reported on {date} | last reported at {time}"
  id: "(ID {code})"
