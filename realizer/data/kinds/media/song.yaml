version: 2
noun: song
class: work
words: song | track | music recording
signs: artist + album | artist + bpm | artist + streams | artist + duration + genre | artist + peak position | isrc | danceability | songwriter | artist + key | artist + duration + year | artist + plays | artist + featuring | weeks on chart
subject: "{@name:quote}"
frames:
  year | release year: "{year} {kind} | was released on {date}"
  genre: "{term} {kind} | is in the {term} genre"
  artist | performer | singer | band | by artist: "{kind} by {name} | is performed by {name}"
  featuring | featured artist | feat: "features {name}"
  album | in album: "is track {@track number:count} on the album {name} | appears on the album {name}"
  track number | track no: "is track {number}"
  songwriter: "was written by {name}"
  writer | written by: "was written by {name}"
  composer: "was composed by {name}"
  producer: "was produced by {name}"
  release date | released: "was released on {date}"
  label | record label: "was released by {name}"
  duration | length | runtime: "runs {measure} | runs {code}"
  key | musical key: "is in the key of {code}"
  bpm | tempo: "has a tempo of {measure} | has a tempo of {number} beats per minute"
  explicit: "has explicit lyrics"
  streams: "has {number} streams"
  plays | listens: "has {number} plays"
  peak position | chart peak | peak chart position | peak: "peaked at number {number}"
  weeks on chart: "spent {measure} on the chart | spent {number} weeks on the chart"
  popularity: "has a popularity score of {amount}"
  danceability: "has a danceability score of {amount}"
  energy: "has an energy score of {amount}"
  isrc | isrc code: "(ISRC {code})"
  liked | favorite: "is marked as a favorite"
