version: 2
noun: playlist
class: work
words: playlist | music playlist
signs: tracks + curator | tracks + followers | tracks + collaborative | curator + followers | tracks + mood | tracks + public
subject: "{@name}"
frames:
  genre: "{term} {kind} | features {term}"
  curator | creator | owner | created by: "was created by {name}"
  created | date created: "was created on {date}"
  platform: "{kind} on {name} | is on {name}"
  tracks | songs: "has {number} tracks | includes {name}"
  followers: "has {number} followers"
  duration | length: "runs {measure} | runs {code}"
  mood: "has a {term} mood"
  public: "is public"
  collaborative: "is collaborative"
  updated | last updated: "was last updated on {date}"
