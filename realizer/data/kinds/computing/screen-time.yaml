version: 2
noun: app
class: product
words: screen time | app usage
signs: app + minutes + pickups | app + screen time
subject: "{@app}"
frames:
  app: "is called {name}"
  minutes | screen time | time spent: "was used for {measure}[ on {@date:date}] | was used for {number} minutes[ on {@date:date}]"
  date: "was used on {date}"
  pickups: "accounted for {number} pickups"
  daily limit: "has a daily limit of {amount}"
