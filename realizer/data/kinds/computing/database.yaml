version: 2
noun: database
class: product
words: database | db | db instance
signs: engine + tables | engine + replicas | engine + size + version | engine + last backup | engine + maximum connections
subject: "{@name} | database {@id}"
frames:
  environment | env: "{term} {kind} | runs in {term}"
  engine | dbms: "runs {name}[ {@version:code}]"
  version | engine version:
    type: code
    say:
      - "is at version {code}"
  host | hostname | server: "is hosted on {code}"
  port:
    type: code
    say:
      - "listens on port {code}"
  region: "is in {code}"
  size | data size: "takes up {measure}"
  storage | allocated storage: "has {measure} of storage"
  tables: "has {number} tables"
  rows | records: "has {number} rows"
  indexes: "has {number} indexes"
  replicas | read replicas: "has {number} replicas"
  connections | active connections: "has {number} connections"
  maximum connections: "allows {number} connections"
  encrypted: "is encrypted"
  backups enabled | backup enabled: "has backups enabled"
  last backup: "was last backed up on {date}"
  backup retention | retention: "keeps backups for {measure}"
  owner | team: "is owned by {name}"
