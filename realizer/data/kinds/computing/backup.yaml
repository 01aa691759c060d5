version: 2
noun: backup
class: record
words: backup | snapshot | backup job
signs: size + retention | source + destination + size | size + encrypted + duration | schedule + retention
subject: "backup {@id} | {@name} | the backup of {@source}"
frames:
  type: "is a {term} backup"
  source | database | server | system | volume: "covers {code}"
  date | started | started at | start time | timestamp | created date: "was taken on {date} | was taken at {time}"
  schedule | frequency: "runs {term}"
  last run: "'s last run was on {date}"
  next run: "'s next run is on {date}"
  duration: "took {measure}"
  size: "takes up {measure} | has a size of {amount}"
  files: "contains {number} files"
  destination | location | target | storage: "is stored in {code}"
  encrypted: "is encrypted"
  compressed: "is compressed"
  verified: "has been verified"
  success | successful: "succeeded"
  retention | retention period: "is kept for {measure}"
  expires | expiry date: "expires on {date}"
