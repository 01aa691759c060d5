version: 2
noun: petition
class: record
words: petition | petition sheet
signs: cause + signatures | signatures + signature goal
subject: "the petition {@name:quote} | the petition"
frames:
  cause: "concerns {term}"
  started by | organizer: "was started by {name}"
  addressed to: "is addressed to {value}"
  collector | collected by: "was circulated by {name}"
  outside: "was circulated outside {value}"
  signatures: "has {number} signatures"
  signature goal | goal: "has a goal of {number} signatures"
