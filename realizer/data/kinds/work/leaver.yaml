version: 2
noun: employee
class: person
words: leaver | offboarding
signs: employee + last day + reason | employee + last day + exit interview
subject: "{@employee}"
frames:
  employee: "is called {name}"
  last day | leaving date: "has a last day of {date}"
  reason | reason for leaving | leaving reason: "gave {quote} as the reason for leaving"
  exit interview: "has had an exit interview"
  eligible for rehire | rehire eligible: "is eligible for rehire"
