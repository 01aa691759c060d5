version: 2
noun: request
class: record
words: feature request
signs: upvotes + requested by | upvotes + target quarter
subject: "the request {@name:quote} | request {@id}"
frames:
  requested by | submitted by: "was made by {name}"
  upvotes | votes: "has {number} votes"
  target quarter | target release: "is targeted for {name}"
