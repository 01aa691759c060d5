version: 2
noun: queue
class: record
words: message queue
signs: messages waiting + consumers | oldest message age
subject: "the {@name:code} queue"
frames:
  name | queue name | queue: "is called {code}"
  messages waiting | pending messages | queue depth: "has {number} messages waiting"
  consumers: "has {number} consumers"
  oldest message age: "has held its oldest message for {measure}"
  paused: "is paused"
