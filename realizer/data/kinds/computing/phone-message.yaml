version: 2
noun: message
class: record
words: phone message
signs: caller + message + for
subject: "{@caller}'s message"
frames:
  caller: "was left by {name}"
  for: "is for {name}"
  date: "was left on {date}"
  time:
    type: time
    say: "was left at {time}"
  message: "reads {quote}"
  phone | callback number:
    type: code
    say: "gives the number {code}"
