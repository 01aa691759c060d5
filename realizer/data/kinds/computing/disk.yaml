version: 2
noun: volume
class: record
words: disk | partition
signs: mount point | filesystem + used
subject: "the volume at {@mount point:code} | volume {@name:code}"
frames:
  mount point | mounted on: "is mounted at {code}"
  filesystem: "uses {code}"
  total | size | capacity: "has a capacity of {amount}"
  used | used space: "has {amount} in use"
  free | free space: "has {amount} free"
  read only: "is read-only"
