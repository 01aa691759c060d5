version: 2
noun: log entry
class: record
words: log | log entry | log event | log line
signs: level + message | timestamp + level + service | logger + message | message + trace id | service + message + ip | exception + error code | message + host + timestamp
subject: "log entry {@id}"
headline:
  - "{@service} logged the message {@message:quote}[ on {@timestamp:date}]"
frames:
  service | source | application | app | component: "comes from {name}"
  message | msg | text: "reads {quote}"
  timestamp | time | date | datetime | ts: "was logged on {date} | was logged at {time}"
  level | severity: "has the level {code}"
  host | hostname | server: "comes from the host {code}"
  environment | env: "was logged in {term}"
  logger | module: "was written by {code}"
  user | user id | username: "concerns user {code}"
  error code | code: "has the code {code}"
  exception | error: "reports {code}"
  duration | latency: "records a duration of {amount}"
  ip | ip address: "records the IP address {code}"
  thread: "comes from thread {code}"
  pid | process id: "comes from process {code}"
  request id: "has the request ID {code}"
  trace id: "has the trace ID {code}"
