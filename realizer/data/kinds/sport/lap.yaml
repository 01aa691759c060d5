version: 2
noun: driver
class: person
words: lap
signs: lap + lap time
subject: "{@driver} | {@name}"
frames:
  driver: "is called {name}"
  car number | car no: "(car {code})"
  lap time:
    type: code
    say: "completed lap {@lap:code} in {code} | set a lap time of {code}"
  lap: "was on lap {code}"
  tyres | tires | compound: "used {term} tires"
  top speed: "reached {measure}"
