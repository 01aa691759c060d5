version: 2
noun: article
class: work
words: article | news article | blog post | blog posting | story
signs: author + word count | author + reading time | headline + author | headline + publication | author + section + published | author + slug | author + published + tags | author + published + views | reading time | word count + published | author + publication + published | views + comments + tags | author + section + views | paywalled
subject: "{@name:quote} | {@headline}"
frames:
  headline: "is headlined {quote}"
  word count: "{count}-word {kind} | has {number} words"
  author | byline | writer | reporter: "{kind} by {name} | was written by {name}"
  topic | subject | about: "is about {term}"
  publication | source | outlet | newspaper | publisher | blog | site: "was published by {value}"
  published | date published | publish date | publication date | date: "was published on {date} | has been published"
  section | category | article section: "appears in the {name} section"
  updated | date modified | last updated: "was updated on {date}"
  editor: "was edited by {name}"
  reading time | read time | time to read: "takes {measure} to read"
  language | in language | lang: "is in {name}"
  views | page views: "has {number} views"
  likes | favorites: "has {number} likes"
  comments: "has {number} comments | has the comment {quote}"
  shares: "has {number} shares"
  tags | keywords | labels: "is tagged {name}"
  paywalled | paywall: "is behind a paywall"
  featured: "is featured"
  slug: "has the slug {code}"
