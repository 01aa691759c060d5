version: 2
noun: test
class: record
words: speed test
signs: download + upload + ping
subject: "the speed test"
frames:
  date | timestamp | tested at: "was run on {date}"
  provider | isp: "was run on a connection from {name}"
  server: "used the server {name}"
  download | download speed: "measured a download speed of {amount}"
  upload | upload speed: "measured an upload speed of {amount}"
  ping | latency: "measured a ping of {amount}"
  jitter: "measured jitter of {amount}"
  packet loss: "measured packet loss of {amount}"
