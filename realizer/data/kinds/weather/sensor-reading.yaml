version: 2
noun: sensor
class: record
words: sensor | sensor reading | telemetry
signs: temperature + humidity + battery | reading + timestamp + battery | co2 + temperature | soil moisture | reading + threshold | motion + timestamp | temperature + battery + signal strength | voltage + current + power | moisture + ph + depth | level + leak detected
subject: "sensor {@id} | {@name}"
frames:
  id | device id | device | probe | sensor id: "(ID {code})"
  type: "{term} {kind} | measures {term}"
  location | room | site | zone: "{kind} in {value} | is in {value}"
  reading | value | measurement | last reading: "recorded a reading of {amount}"
  temperature: "recorded a temperature of {amount}"
  humidity | relative humidity: "recorded {share} humidity | recorded a humidity of {amount}"
  pressure: "recorded a pressure of {amount}"
  co2 | carbon dioxide: "recorded a carbon dioxide level of {amount}"
  light | illuminance: "recorded a light level of {amount}"
  noise | noise level: "recorded a noise level of {amount}"
  soil moisture | moisture: "recorded moisture of {amount}"
  ph: "recorded a pH of {amount}"
  vibration: "recorded vibration of {amount}"
  voltage: "recorded a voltage of {amount}"
  current | current a | amps: "recorded a current of {amount}"
  power: "recorded power of {amount}"
  frequency: "recorded a frequency of {amount}"
  motion | motion detected: "detected motion"
  occupied | occupancy detected: "detected occupancy"
  leak detected: "detected a leak"
  irrigation on: "reported irrigation running"
  timestamp | date | recorded | time | datetime | read at: "reported on {date} | reported at {time}"
  threshold: "has a threshold of {amount}"
  battery | battery level: "has a battery level of {amount} | has a {term} battery"
  signal strength | rssi: "has a signal strength of {amount}"
  online: "is online"
  last calibrated | calibration date: "was last calibrated on {date}"
