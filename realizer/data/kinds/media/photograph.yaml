version: 2
noun: photograph
class: work
words: photograph | photo | image object
signs: photographer + location | photographer + date taken | date taken + camera | aperture + iso | photographer + camera | shutter speed + focal length | shutter speed | aperture + focal length + camera | photographer + royalty free
subject: "{@name} | {@file name}"
frames:
  file name | filename: "({code})"
  photographer | taken by: "{kind} by {name} | was taken by {name}"
  subject: "shows {term}"
  location | place | content location: "was taken in {value}"
  date taken | capture date: "was taken on {date}"
  date | year: "dates from {date}"
  camera | camera model: "was taken with a {name}"
  lens: "used a {name} lens"
  focal length: "has a focal length of {amount}"
  aperture | f stop | f number: "has an aperture of {code}"
  shutter speed | exposure | exposure time: "has an exposure of {name}"
  iso: "has an ISO of {code}"
  resolution | dimensions: "measures {name}"
  license: "is licensed under {name}"
  views | page views: "has {number} views"
  likes | favorites: "has {number} likes"
  comments: "has {number} comments | has the comment {quote}"
  shares: "has {number} shares"
  tags | keywords | labels: "is tagged {name}"
  black and white: "is in black and white"
  flash | flash fired | flash used: "was taken with flash"
  edited: "has been edited"
  album: "is in the album {quote}"
  royalty free: "is royalty-free"
  downloads: "has {number} downloads"
