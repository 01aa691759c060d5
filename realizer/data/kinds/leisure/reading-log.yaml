version: 2
noun: book
class: record
words: reading log | reading list
signs: date finished + pages | pages read | started + finished + author | would recommend + author | current page | book + reader + minutes read | date finished + author | date finished + rating
subject: "{@name} | {@book}"
headline:
  - "{@reader} read {@pages read:number} pages of {@book}[ in {@minutes read:number} minutes][ on {@date:date}]"
frames:
  book | book title: "is called {name}"
  author: "{kind} by {name} | is by {name}"
  pages | page count | total pages: "{count}-page {kind} | has {number} pages"
  genre: "is in the {term} genre"
  format: "was read in {term} format"
  reader | student | read by | child | pupil: "was read by {name}"
  started | date started | start date: "was started on {date}"
  date finished | finished | finish date | date read: "was finished on {date} | has been finished"
  date: "was read on {date}"
  pages read: "has had {number} pages read"
  parent signed | parent signature: "'s entry was signed by a parent"
  current page: "is bookmarked at page {code}"
  minutes read | minutes: "was read for {number} minutes"
  rating | stars | my rating: "was rated {amount}"
  would recommend | recommend: "is recommended"
  recommended by: "was recommended by {name}"
  reread: "was a reread"
  notes | note | comments | remarks: "has the note {quote}"
  shelves | bookshelves | shelf: "is shelved under {name}"
