version: 2
noun: episode
class: work
words: episode | tv episode | podcast episode | radio episode
signs: series + number + air date | series + season + number | series + air date | season + air date | series + guest | guest + host + duration | series + number + duration | air date + number | air date + director | series + guest + number | season + number + duration
subject: "{@name:quote} | episode {@number} of series {@series:count} | episode {@number} of {@series}"
frames:
  series | show | podcast | part of series | program: "is in series {count} | {kind} of {name} | is part of {name}"
  number | episode | episode number | episode no | ep: "is episode {count}[ of season {@season:code}]"
  season | season number: "is in season {code}"
  director | directed by: "was directed by {name}"
  writer | written by: "was written by {name}"
  host: "is hosted by {name}"
  guest | guest star: "features {name}"
  topic | subject: "is about {term}"
  air date | aired | original air date: "aired on {date}"
  release date | published | publish date | date: "was released on {date}"
  duration | runtime | length: "runs {measure} | runs {name}"
  viewers | viewership: "drew {amount} viewers"
  downloads: "has {number} downloads"
  listens | plays: "has {number} plays"
  explicit: "is marked as explicit"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
