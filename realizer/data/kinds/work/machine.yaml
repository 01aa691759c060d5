version: 2
noun: machine
class: product
words: machine | equipment
signs: operating hours + last maintenance | last maintenance + next maintenance | manufacturer + installed + last maintenance | oee | vibration + temperature + operating hours
subject: "{@name} | machine {@id}"
frames:
  id | asset tag: "(ID {code})"
  type: "is {noun}"
  manufacturer | make | brand: "{kind} made by {name} | was made by {name}"
  model: "(model {code})"
  location | site | plant | facility: "is located at {name}"
  line | production line: "is on line {code}"
  installed | install date | installation date | commissioned | year installed: "was installed on {date}"
  operator: "is operated by {name}"
  power | power rating | rated power: "is rated at {measure}"
  capacity: "has a capacity of {amount}"
  output per hour | units per hour: "produces {number} units an hour"
  operating hours | run hours | runtime | hours run | hours: "has run for {measure} | has run for {number} hours"
  temperature: "is running at {measure} | has a temperature of {amount}"
  vibration mm s: "has a vibration level of {number} mm/s"
  vibration: "has a vibration level of {amount}"
  uptime: "has an uptime of {amount}"
  downtime: "has had {measure} of downtime"
  utilization: "has a utilization rate of {amount}"
  oee: "has an OEE of {amount}"
  failures | breakdowns: "has had {number} failures"
  last maintenance | last service | last serviced | last maintenance date | last service date: "was last serviced on {date}"
  next maintenance | next service | next maintenance date | next service date | maintenance due | next service due: "is next due for service on {date}"
  serial number | serial: "has the serial number {code}"
  technician | serviced by: "was serviced by {name}"
  parts replaced: "had {nouns} replaced"
