version: 2
noun: container
class: record
words: docker container | pod
signs: image + restarts | image + ports | namespace + restarts
subject: "container {@name:code}"
frames:
  image:
    type: code
    say: "runs the image {code}"
  namespace: "is in the {code} namespace"
  node | host: "runs on {code}"
  cpu | cpu usage | cpu percent: "uses {share} of the CPU"
  memory | memory usage: "uses {measure} of memory"
  memory limit: "has a memory limit of {amount}"
  memory limit mi: "has a memory limit of {number} MiB"
  phase: "is {adjective} | is in the {term} phase"
  restarts | restart count: "has had {number} restarts"
  ports:
    type: code
    say: "exposes the ports {code}"
  replicas: "has {number} replicas"
  uptime: "has been up for {measure}"
  healthy: "is healthy"
  ready: "is ready"
  notes | note | comments | remarks: "has the note {quote}"
