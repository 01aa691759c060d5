version: 2
noun: reading
class: record
words: snow report | frost log | well reading | ice report
signs: depth to water | new snow + base | thickness + holes drilled | low temperature + fans started | temperature + rh + light | minimum + maximum + vents | minimum + maximum + fridge | high water + observed | level below spillway
subject: "the reading for the {@location:quarter} | the reading for {@location:value} | the reading for well {@well:code} | the reading"
frames:
  location | site | station | lake | orchard | gallery | room | harbour | harbor | reservoir: "was taken at {value}"
  fridge | freezer: "was taken in the {quarter} | was taken in {value}"
  well: "was taken at well {code}"
  house | greenhouse: "was taken in house {numeral} | was taken in {value}"
  date: "was taken on {date}"
  read at | time: "was taken at {time} | was taken on {date}"
  read by | observer | warden: "was taken by {name}"
  depth to water: "showed a depth to water of {amount}"
  level below spillway: "showed a level {measure} below the spillway"
  new snow | fresh snow: "showed {measure} of new snow"
  base | base depth | snow base: "showed a base of {amount}"
  thickness | ice thickness: "showed a thickness of {amount}"
  holes drilled: "came from {number} drilled holes"
  temperature: "showed a temperature of {amount}"
  air temperature: "showed an air temperature of {amount}"
  low temperature: "showed a low of {amount}"
  minimum | min: "showed a minimum of {amount}"
  maximum: "showed a maximum of {amount}"
  rh | humidity | relative humidity: "showed a relative humidity of {amount}"
  light: "showed a light level of {amount}"
  high water:
    type: time
    say: "showed high water at {time}"
  observed: "showed an observed level of {amount}[ against a predicted {@predicted:amount}]"
  predicted: "had a predicted level of {amount}"
  open for skating: "showed the ice as open for skating"
  vents: "was taken with the vents {term}"
  pump running: "was taken with the pump running"
  fans started: "gives {time} as the start time of the fans"
  action taken: "led to the action {quote}"
  notes | note | comments | remarks: "has the note {quote}"
