version: 2
noun: run
class: record
words: route log | bus run | snow route
signs: route + driver + students on board | route + driver + salt used | route + driver + lane miles | route + driver + minutes late
subject: "{@driver}'s run | the run"
headline:
  - "{@driver} drove route {@route:code}[ in truck {@truck:code}][ on {@date:date}]"
frames:
  driver: "was driven by {name}"
  route: "was on route {code}"
  truck: "used truck {code}"
  bus: "used bus {code}"
  date | day | datetime | timestamp: "took place on {date}"
  students on board | pupils on board: "carried {number} students"
  lane miles: "covered {number} lane miles | had a lane distance of {measure}"
  salt used: "used {measure} of salt"
  started: "began at {time}"
  finished: "finished at {time} | has been finished"
  minutes late: "was {number} minutes late"
  delay reason: "was delayed by {nouns}"
