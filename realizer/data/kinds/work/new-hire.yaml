version: 2
noun: new hire
class: person
words: new hire | onboarding | new starter
signs: buddy + start date | laptop shipped
subject: "{@new hire} | {@name}"
frames:
  new hire: "is called {name}"
  start date | starts: "starts on {date}"
  manager: "reports to {name}"
  buddy | onboarding buddy: "has {name} as a buddy"
  contract signed: "has signed the contract"
  laptop shipped: "has been sent a laptop"
  pending | pending items: "has {nouns} pending"
