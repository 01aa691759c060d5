version: 2
noun: podcast
class: work
words: podcast | podcast series
signs: host + frequency + genre | host + episodes | host + average episode length | host + listeners | host + subscribers | host + downloads + genre | average episode length
subject: "{@name}"
frames:
  frequency | release schedule | schedule | release frequency: "{term} {kind} | comes out {term}"
  genre | category: "{term} {kind} | is in the {term} category"
  topic | subject: "{kind} about {term} | is about {term}"
  host | hosted by | presenter: "is hosted by {name}"
  network | publisher | producer: "is produced by {value}"
  launched | launch date | first episode | start year | launch year | since: "launched on {date}"
  episodes: "has {number} episodes"
  seasons: "has {number} seasons"
  average episode length | average length | average duration: "averages {measure} an episode"
  episode length: "has episodes of {measure}"
  listeners: "has {number} listeners"
  subscribers: "has {number} subscribers"
  downloads: "has {number} downloads"
  platform: "is available on {name}"
  explicit: "has explicit content"
  language | in language | lang: "is in {name}"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
