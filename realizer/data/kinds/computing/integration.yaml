version: 2
noun: integration
class: record
words: integration | connector
signs: last sync + records synced | sync interval
subject: "the {@name} integration"
frames:
  connected by: "was connected by {name}"
  sync interval: "syncs every {measure}"
  last sync | last synced: "last synced on {date}"
  records synced: "synced {number} records"
  errors: "has {number} errors"
