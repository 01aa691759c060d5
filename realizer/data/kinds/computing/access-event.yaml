version: 2
noun: access attempt
class: record
words: access log | badge swipe | door log | login attempt
signs: door + granted | badge + door | user + ip address + success
subject: "{@user}'s {@action:term} | {@user}'s access attempt | the access attempt"
frames:
  user | username | employee | cardholder | name: "was made by {name}"
  date | timestamp | attempted at: "was made on {date}"
  time: "was made at {time}"
  door | reader | entrance: "was at {value}"
  badge | badge id | card:
    type: code
    say: "used badge {code}"
  ip address | ip:
    type: code
    say: "came from {code}"
  country | location: "came from {value}"
  device | browser: "used {name}"
  mfa used | mfa: "used multi-factor authentication"
  granted | access granted | success | successful: "succeeded"
  failure reason | reason: "failed with the reason {quote}"
  notes | note | comments | remarks: "has the note {quote}"
  action: "was for {term}"
  entered: "'s entry time is {name}"
