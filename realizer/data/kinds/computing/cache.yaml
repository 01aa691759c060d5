version: 2
noun: cache
class: record
words: cache
signs: hit rate + evictions | hit rate + ttl
subject: "the {@name:code} cache"
frames:
  entries: "holds {number} entries"
  hit rate: "has a hit rate of {amount}"
  ttl | ttl seconds: "has a TTL of {measure} | has a TTL of {number} seconds"
  evictions: "has had {number} evictions"
