version: 2
noun: API key
class: record
words: api key | access token | token | secret
signs: scopes + expires | scopes + last used | revoked + last used
subject: "the API key {@name:code} | API key {@id}"
frames:
  name | key name | label: "is called {code}"
  owner | user | created by: "belongs to {value}"
  scopes | scope | permissions: "grants {term} access"
  environment: "is for {term}"
  rate limit: "has a rate limit of {amount}"
  created | created at: "was created on {date}"
  last used: "was last used on {date}"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  revoked: "has been revoked"
  notes | note | comments | remarks: "has the note {quote}"
