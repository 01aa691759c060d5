version: 2
noun: subscriber
class: person
words: subscriber | mailing list | newsletter subscriber
signs: subscribed + opens | subscribed + unsubscribed | opted in + list
subject: "{@name} | {@first name} {@last name} | {@first name} | {@email}"
frames:
  list | newsletter: "is on the {name} list"
  subscribed | subscribed at | signup date: "subscribed on {date} | is subscribed"
  source: "signed up through {name}"
  opens | emails opened: "has opened {number} emails"
  clicks: "has clicked {number} links"
  opted in | opt in: "has opted in"
  unsubscribed: "has canceled the subscription"
  email: "can be reached at {code}"
  notes | note | comments | remarks: "has the note {quote}"
