version: 2
noun: instrument
class: product
words: calibration
signs: calibrated by | within tolerance
subject: "{@instrument} | {@name} | instrument {@id}"
frames:
  instrument | equipment: "is called {name}"
  calibrated by: "was calibrated by {name}"
  calibration date | calibrated | date: "was calibrated on {date}"
  deviation: "showed a deviation of {amount}"
  within tolerance: "was within tolerance"
  next due | next calibration: "is next due for calibration on {date}"
