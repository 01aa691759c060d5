version: 2
noun: webhook
class: record
words: webhook
signs: event + consecutive failures | event + last response
subject: "the {@event:code} webhook | webhook {@id}"
frames:
  event: "fires on {code}"
  subscriber | url: "delivers to {code}"
  last response: "last received status {code}"
  consecutive failures: "has had {number} consecutive failures"
  disabled: "is disabled"
