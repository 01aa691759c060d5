version: 2
noun: service
class: record
words: microservice
signs: p95 latency + depends on | owning team | uptime + p95 latency
subject: "the {@service:code} service | the {@name:code} service"
frames:
  service: "is called {code}"
  owning team | owner team | team: "is owned by the {name} team"
  language: "is written in {name}"
  uptime | availability: "has an uptime of {amount}"
  p95 latency: "has a p95 latency of {amount}"
  p99 latency: "has a p99 latency of {amount}"
  error rate: "has an error rate of {amount}"
  requests per second | rps | qps: "handles {number} requests a second"
  depends on | dependencies: "depends on {name}"
