version: 2
noun: account
class: work
words: social profile | influencer | profile page | youtube channel
signs: handle + followers | followers + following | followers + posts | subscribers + videos | followers + engagement rate | followers + verified | followers + bio | followers + platform | followers + niche | subscribers + views
subject: "{@name} | {@handle}"
frames:
  handle | username | screen name: "({code})"
  verified: "verified {kind} | is verified"
  platform | network: "{kind} on {name} | is on {name}"
  niche | category | topic: "focuses on {term}"
  location | country: "is based in {value}"
  joined | join date: "joined on {date}"
  followers: "has {number} followers | has {name} followers"
  subscribers: "has {number} subscribers | has {name} subscribers"
  posts: "has {number} posts"
  videos | uploads: "has {number} videos"
  views: "has {number} views | has {name} views"
  following: "follows {number} accounts"
  engagement rate: "has an engagement rate of {amount}"
  private: "is private"
  bio: "has the bio {quote}"
  created: "was created on {date}"
