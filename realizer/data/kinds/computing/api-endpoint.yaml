version: 2
noun: endpoint
class: record
words: endpoint | api endpoint | api | route
signs: method + path + auth required | path + rate limit | method + path + authentication | method + path + deprecated | path + error rate | path + timeout | authentication + scope | paginated | auth required
subject: "the {@method:code} {@path:code} endpoint | the {@path:code} endpoint | {@name}"
frames:
  method | http method | verb: "accepts {code} requests"
  path | url | uri: "is at {code}"
  service: "belongs to {name}"
  version:
    type: code
    say:
      - "is in version {code}"
  description | summary: "is described as {quote}"
  parameters | params: "takes {number} parameters | takes {code}"
  response format | format | content type | returns: "returns {name}"
  auth required | requires auth | authenticated: "requires authentication"
  authentication | auth | auth type: "requires authentication | uses {name} authentication"
  scope: "requires the {code} scope"
  rate limit: "has a rate limit of {amount} | has a rate limit of {name}"
  rate limit per minute | rate limit per min | requests per minute: "allows {number} requests a minute"
  timeout: "times out after {measure}"
  average latency | latency | average response time: "responds in {measure}"
  p95 latency: "has a p95 latency of {amount}"
  error rate: "has an error rate of {amount}"
  paginated: "is paginated"
  deprecated: "is deprecated"
  owner | team: "is owned by {name}"
  free tier: "has a free tier"
