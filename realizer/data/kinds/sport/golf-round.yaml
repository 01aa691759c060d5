version: 2
noun: round
class: record
words: golf round | scorecard
signs: putts | fairways hit | course + score + handicap | greens in regulation
subject: "{@player}'s round | the round at {@course} | the round"
headline:
  - "{@player} shot {@score:number}[ at {@course}][ on {@date:date}]"
frames:
  player | golfer | name: "was played by {name}"
  course | golf course: "was played at {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  score | strokes | gross score | total score | gross: "took {number} strokes"
  holes | holes played: "covered {number} holes"
  par | course par: "was played against a par of {number}"
  tees | tee: "was played from the {term} tees"
  putts: "included {number} putts"
  birdies: "included {number} birdies"
  bogeys: "included {number} bogeys"
  fairways hit | fairways: "included {number} fairways hit"
  greens in regulation | gir: "included {number} greens in regulation"
  handicap: "was played off a handicap of {code}"
  net score | net: "gave a net score of {number}"
  to par: "finished at {code} to par"
  played with: "was played with {name}"
  walked: "was played on foot"
  cart | used cart | buggy: "was played with a cart"
  weather | conditions: "took place in {adjective} weather | took place in {term}"
  notes | note | comments | remarks: "has the note {quote}"
