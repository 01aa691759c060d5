version: 2
noun: warning
class: record
words: disciplinary warning
signs: employee + warning + reason | employee + warning + issued by
subject: "{@employee}'s {@warning:term} warning | {@employee}'s warning"
frames:
  employee: "was given to {name}"
  warning | warning type | warning level: "was a {term} warning"
  reason: "was for {term}"
  issued by: "was issued by {name}"
  date: "was issued on {date}"
