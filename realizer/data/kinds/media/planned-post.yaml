version: 2
noun: post
class: record
words: content calendar
signs: post date + platform + caption | post date + platform + topic
subject: "the {@platform} post | the post"
frames:
  platform | channel: "is for {name}"
  post date | publish date: "is dated {date}"
  topic: "is about {quote}"
  caption | copy: "has the caption {quote}"
  owner | assigned to: "is assigned to {name}"
  hashtags: "has the hashtags {code}"
