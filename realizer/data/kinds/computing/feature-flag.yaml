version: 2
noun: feature flag
class: record
words: feature flag | flag | feature toggle
signs: rollout + enabled | flag key | rollout + environment
subject: "the {@flag key:code} flag | the {@name:code} flag"
frames:
  flag key | key | flag | flag name | feature: "has the key {code}"
  enabled | on | active: "is enabled[ in {@environment:term}]"
  environment | environments | env: "applies to {term}"
  rollout | rollout percent | rollout percentage:
    type: percent
    say: "is rolled out to {amount} of users"
  segment | segments | audience | target audience | target segments: "targets {term}"
  owner | team | owner team: "is owned by {name}"
  created | created at: "was created on {date}"
  last modified | updated | last changed: "was last changed on {date}"
  permanent: "is permanent"
  expiry date | expires | expiration date | expiration | expiry | valid until: "expires on {date}"
  notes | note | comments | remarks: "has the note {quote}"
