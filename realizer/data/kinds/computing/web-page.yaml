version: 2
noun: page
class: work
words: page | web page | landing page
signs: page views + bounce rate | url + page views | bounce rate + sessions | url + load time | url + visitors | bounce rate | backlinks
subject: "the page {@url:code} | {@name}"
frames:
  url | path | page path | address: "is at {code}"
  title: "({quote})"
  page views | views | pageviews: "had {number} views[ on {@date:date}]"
  date | day: "was measured on {date}"
  visitors | unique visitors | users: "had {number} visitors"
  sessions | visits: "had {number} sessions"
  clicks: "had {number} clicks"
  conversions: "had {number} conversions"
  bounce rate: "had a bounce rate of {amount}"
  exit rate: "had an exit rate of {amount}"
  conversion rate: "had a conversion rate of {amount}"
  average time on page | time on page | average time: "held visitors for an average of {measure} | had an average time on page of {name}"
  average session duration: "had an average session of {measure}"
  traffic source: "drew traffic from {name}"
  top source | top referrer | top traffic source: "'s top traffic source was {name}"
  load time: "loads in {measure}"
  word count | words: "has {number} words"
  backlinks: "has {number} backlinks"
  indexed: "is indexed"
