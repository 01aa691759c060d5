version: 2
noun: post
class: work
words: post | tweet | social media posting | discussion forum posting | social post
signs: likes + shares | retweets | platform + likes | upvotes + subreddit | likes + hashtags | author + likes + comments | hashtags | subreddit | platform + shares | likes + impressions | text + likes
subject: "{@author}'s post | {@name} | post {@id}"
frames:
  author | user | username | handle | posted by | account: "was posted by {name}"
  platform | network: "was published on {name}"
  subreddit | forum | community: "was published in {name}"
  posted | date | created | timestamp | published | post date: "was published on {date}"
  text | content | caption | body | message: "reads {quote}"
  media type | type: "is {noun}"
  views | page views: "has {number} views"
  likes | favorites: "has {number} likes"
  comments: "has {number} comments | has the comment {quote}"
  shares: "has {number} shares"
  retweets: "has {number} retweets"
  reposts: "has {number} reposts"
  replies: "has {number} replies"
  upvotes: "has {number} upvotes"
  impressions: "has {number} impressions"
  reach: "reached {number} people"
  engagement rate: "has an engagement rate of {amount}"
  hashtags: "is tagged {name}"
  sponsored: "is sponsored"
  pinned: "is pinned"
