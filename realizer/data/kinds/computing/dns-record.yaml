version: 2
noun: DNS record
class: record
words: dns record | dns
signs: ttl + type | ttl + value
subject: "the DNS record for {@host:code} | the DNS record for {@name:code}"
frames:
  host | hostname | record name | domain: "is for {code}"
  type | record type:
    type: code
    say: "is of type {code}"
  zone: "is in the zone {code}"
  value | target | content | points to | data:
    type: code
    say: "points to {code}"
  ttl: "has a TTL of {measure} | has a TTL of {number} seconds"
  priority: "has priority {code}"
  proxied: "is proxied"
  provider: "is hosted by {name}"
  updated | last modified: "was last changed on {date}"
  notes | note | comments | remarks: "has the note {quote}"
