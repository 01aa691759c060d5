version: 2
noun: request
class: record
words: request | http request | access log | api call
signs: method + path + status code | path + client ip | status code + user agent | method + path + response time | path + user agent | path + status code + response time
subject: "the {@method:code} request to {@path:code} | the request to {@path:code} | request {@id}"
frames:
  method | http method | verb: "used the {code} method"
  path | url | endpoint | uri | route: "went to {code}"
  host | domain: "went to the host {code}"
  client ip | ip | ip address | remote address | source ip: "came from {code}"
  user | user id: "was made by user {code}"
  timestamp | time | date: "was made on {date} | was made at {time}"
  status code | status | response code | http status:
    type: code
    say:
      - "returned status {code}[ in {@response time:measure}]"
  response time | latency | duration | elapsed: "took {measure} | had a response time of {amount}"
  response size | size: "returned {measure}"
  bytes | bytes sent: "returned {number} bytes | returned {measure}"
  protocol: "used {code}"
  user agent | browser: "was sent by {name}"
  referrer | referer: "was referred by {code}"
  cached | cache hit: "was served from the cache"
  error: "failed with {quote}"
  id: "has the ID {code}"
  client: "came from the client {name}"
