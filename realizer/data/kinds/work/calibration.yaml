version: 2
noun: instrument
class: product
words: calibration
signs: calibrated by | within tolerance | set point + measured + adjusted | as found + as left
subject: "the {@instrument:quarter} | {@instrument} | {@name} | instrument {@id}"
frames:
  instrument | equipment | tool | gauge: "is called {name}"
  calibrated by: "was calibrated by {name}"
  calibration date | calibrated | date: "was calibrated on {date}"
  deviation: "showed a deviation of {amount}"
  within tolerance: "was within tolerance"
  next due | next calibration: "is next due for calibration on {date}"
  set point | nominal | nominal value: "was tested at a set point of {amount}"
  measured | measured value: "gave a reading of {amount}"
  as found: "gave a reading of {amount} before adjustment"
  as left: "gave a reading of {amount} after adjustment"
  tolerance: "has a tolerance of {amount}"
  adjusted: "was adjusted"
  interval | calibration interval: "is due for calibration every {measure}"
