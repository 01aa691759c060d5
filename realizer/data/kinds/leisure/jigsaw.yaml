version: 2
noun: puzzle
class: record
words: jigsaw | jigsaw puzzle
signs: pieces + missing pieces | picture + pieces
subject: "the puzzle {@picture:quote} | {@name}"
frames:
  picture: "shows {name}"
  pieces: "has {number} pieces"
  missing pieces: "is missing {number} pieces"
  started: "was started on {date}"
  finished: "was finished on {date} | is finished"
