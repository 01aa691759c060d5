version: 2
noun: juror
class: person
words: jury summons
signs: juror + report date | juror + courthouse
subject: "{@juror}"
frames:
  juror: "is called {name}"
  courthouse | court: "is summoned to {value}[ on {@report date:date}]"
  report date | reporting date: "is summoned for {date}"
  group | panel: "is in group {code}"
  deferred: "has been granted a deferral"
  excused: "has been excused"
