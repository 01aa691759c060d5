version: 2
noun: viewing
class: record
words: watch log | movie log | watchlist
signs: title + watched on | title + watched with
subject: "the viewing of {@title}"
headline:
  - "{@title} was watched on {@date:date}"
frames:
  title | film | movie: "was of {name}"
  date | watched on | date watched: "took place on {date}"
  watched with: "was shared with {name}"
  platform | service: "was on {name}"
  location | place | site | venue: "took place at {value}"
  rating | stars | my rating: "was rated {amount}"
  rewatch: "was a rewatch"
  notes | note | comments | remarks: "has the note {quote}"
