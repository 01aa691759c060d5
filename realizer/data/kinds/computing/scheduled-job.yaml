version: 2
noun: job
class: record
words: cron job | scheduled job | scheduled task | cron
signs: schedule + last run | last run + next run | last run + exit code
subject: "the {@name:code} job | job {@id}"
frames:
  name | job | job name: "is called {code}"
  schedule | cron | cron expression:
    type: code
    say: "runs on the schedule {quote}"
  command: "runs {quote}"
  host | server: "runs on {code}"
  owner: "is owned by {name}"
  last run | last run at: "last ran on {date}"
  duration | last duration | runtime: "took {measure}"
  average duration: "takes {measure} on average"
  exit code | last exit code: "exited with code {code}"
  last status | last result: "last reported {quote}"
  next run | next run at: "next runs on {date}"
  retries | max retries: "allows {number} retries"
  timeout: "times out after {measure}"
  failures | consecutive failures: "has had {number} failures"
  enabled: "is enabled"
  notes | note | comments | remarks: "has the note {quote}"
