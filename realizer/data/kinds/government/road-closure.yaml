version: 2
noun: closure
class: record
words: road closure | roadworks | road work
signs: road + detour | road + lanes closed | road + reason + start date
subject: "the closure of {@road}"
frames:
  road | street | road name: "affects {name}"
  from: "extends from {name} to {@to}"
  to: "extends to {name}"
  reason | work type | works: "is for {term}"
  start date | start | starts on | starts: "lasts from {date} to {@end date:date} | starts on {date}"
  end date | end | ends on | ends: "ends on {date}"
  lanes closed: "affects {number} lanes"
  detour | detour available: "has a detour | has a detour via {name}"
  contractor: "is managed by {name}"
  notes | note | comments | remarks: "has the note {quote}"
