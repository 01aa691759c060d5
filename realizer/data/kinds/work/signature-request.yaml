version: 2
noun: document
class: work
words: signature request
signs: signers + sent by | signers + signed count
subject: "{@document} | {@name}"
frames:
  document: "is called {name}"
  sent by | sender: "was sent by {name}"
  signers: "needs signatures from {number} people | needs signatures from {name}"
  signed count | signatures: "has {number} signatures"
  expires: "is open for signing until {date}"
