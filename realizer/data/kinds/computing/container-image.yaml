version: 2
noun: image
class: record
words: container image | docker image
signs: tag + base | tag + pushed by | tag + pulls | base + pulls
subject: "the {@image:code} image | the {@name:code} image"
frames:
  image: "is called {code}"
  tag:
    type: code
    say: "has the tag {code}"
  base | base image: "is based on {name}"
  size: "takes up {measure}"
  pushed: "was pushed on {date}"
  pulls: "has been pulled {number} times"
