version: 2
noun: agent
class: person
words: support agent
signs: tickets solved | average handle time + csat
subject: "{@agent} | {@name}"
frames:
  agent: "is called {name}"
  queues | queue: "covers {term}"
  tickets solved | tickets resolved | tickets closed: "has solved {number} tickets"
  calls handled: "has handled {number} calls"
  average response | average response time: "has an average response time of {amount}"
  average handle time | aht: "has an average handle time of {amount}"
  csat | satisfaction score: "has a satisfaction score of {amount}"
