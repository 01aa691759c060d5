version: 2
noun: matter
class: record
words: legal matter
signs: client + practice area + lead attorney | client + retainer + unbilled hours | matter + client + practice area | practice area + hours billed
subject: "the matter {@matter:quote} | the {@client} matter | matter {@id}"
frames:
  client: "is for {name}"
  practice area: "concerns {term}"
  lead attorney | responsible partner | responsible attorney | attorney | partner | solicitor: "is handled by {name}"
  opened: "was opened on {date}"
  unbilled hours: "has {number} unbilled hours"
  retainer: "has a retainer of {amount}"
  matter | matter name: "is called {name}"
  hours billed | billed hours: "has been billed for {number} hours | has been billed for {measure}"
  open: "is open"
