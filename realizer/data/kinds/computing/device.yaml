version: 2
noun: device
class: product
words: device | sensor | iot device | network device | router
signs: firmware + last seen | battery level + firmware | mac address | battery level + signal strength | firmware + ip address | battery level + last seen | connected clients | firmware + online | firmware + protocol | signal strength + last seen | ports + ports in use | vlans | operating system + encrypted + compliant | last triggered + signal strength
subject: "{@name} | device {@id}"
frames:
  id: "(ID {code})"
  type: "is {noun}"
  manufacturer | brand | vendor | make: "{kind} from {name} | is made by {name}"
  model: "(model {code})"
  location | site: "is located at {name}"
  room: "is in the {term}"
  owner | user | assigned to: "belongs to {name}"
  installed | install date | installation date: "was installed on {date}"
  firmware | firmware version:
    type: code
    say:
      - "runs firmware {code}"
  operating system | os | os version: "runs {name}"
  protocol | connectivity | connection: "connects over {name}"
  ports: "has {number} ports"
  ports in use | ports used: "has {number} ports in use"
  vlans:
    type: code
    say: "carries VLANs {code}"
  poe: "supports PoE"
  storage free | free storage: "has {measure} of free storage"
  low battery: "has a low battery"
  last triggered: "was last triggered at {time} | was last triggered on {date}"
  compliant: "is compliant"
  connected clients | clients: "has {number} connected clients"
  ip address | ip: "has the IP address {code}"
  mac address | mac: "has the MAC address {code}"
  battery level | battery | battery percent:
    type: percent
    say: "has a battery level of {amount}"
  signal strength | rssi | signal: "has a signal strength of {amount}"
  temperature | current temperature: "reports a temperature of {amount}"
  humidity: "reports humidity of {amount}"
  reading | last reading | value: "reports a reading of {amount}"
  uptime: "has been up for {measure} | has an uptime of {amount}"
  online | connected: "is online"
  last seen | last ping | last heartbeat | last check in: "was last seen on {date} | was last seen at {time}"
  serial number | serial: "has the serial number {code}"
  mode: "is in {term} mode"
  target temperature | setpoint: "is set to {amount}"
