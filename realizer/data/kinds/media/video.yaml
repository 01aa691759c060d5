version: 2
noun: video
class: work
words: video | video object | clip
signs: channel + views | views + upload date | views + duration + likes | uploader + duration | duration + resolution | views + duration + uploader | dislikes
subject: "{@name}"
frames:
  duration | length: "{measure} {kind} | runs {measure} | runs {code}"
  category | genre: "is in the {name} category"
  uploader | creator | author | uploaded by: "was uploaded by {name}"
  channel | channel title: "was uploaded by {name}"
  platform: "was uploaded to {name}"
  upload date | uploaded | published | publish date | date: "was uploaded on {date}"
  resolution | quality: "is available in {code}"
  views | page views: "has {number} views"
  likes | favorites: "has {number} likes"
  comments: "has {number} comments | has the comment {quote}"
  shares: "has {number} shares"
  dislikes: "has {number} dislikes"
  captions | subtitles: "has subtitles in {name} | has captions"
  monetized: "is monetized"
  language | in language | lang: "is in {name}"
  tags | keywords | labels: "is tagged {name}"
