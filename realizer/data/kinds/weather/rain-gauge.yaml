version: 2
noun: gauge
class: record
words: rain gauge | rainfall log
signs: gauge + rainfall | gauge + rainfall + observer | wet days + wettest day
subject: "the {@gauge} gauge | the gauge"
frames:
  gauge | station: "is called {name}"
  rainfall | rain: "recorded {measure} of rain[ on {@date:date}]"
  date: "was read on {date}"
  observer: "was read by {name}"
  snow: "recorded {measure} of snow | recorded snow"
  month total | monthly total | month to date: "has a total of {amount} for the month"
  wet days: "recorded {number} wet days"
  wettest day: "had its wettest day on {date}"
  notes | note | comments | remarks: "has the note {quote}"
