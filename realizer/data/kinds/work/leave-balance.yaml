version: 2
noun: employee
class: person
words: leave balance
signs: entitlement + taken | entitlement + remaining | employee + entitlement + taken
subject: "{@employee} | {@name}"
frames:
  employee: "is called {name}"
  entitlement | entitlement days | annual entitlement | annual allowance | leave allowance | holiday allowance | days allowed: "is entitled to {measure} of leave | is entitled to {number} days of leave"
  taken | taken days | days taken | used | days used: "has taken {measure} | has taken {number} days"
  remaining | remaining days | days remaining: "has {measure} left | has {number} days left"
  carry over allowed: "can carry over unused leave"
  carried over: "has carried over {measure} | has carried over {number} days"
