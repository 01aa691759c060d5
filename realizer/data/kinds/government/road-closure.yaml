version: 2
noun: closure
class: record
words: road closure | roadworks | road work
signs: road + detour | road + lanes closed | road + reason + start date | road + barricades | road + stops missed
subject: "the closure of {@road}"
frames:
  road | street | road name | closed street: "affects {name}"
  from: "extends from {name} to {@to}"
  to: "extends to {name}"
  reason | work type | works: "is for {nouns} | 's reason is {quote}"
  start date | start | starts on | starts: "lasts from {date} to {@end date:date} | starts on {date}"
  end date | end | ends on | ends: "ends on {date}"
  lanes closed: "affects {number} lanes"
  detour | detour available: "has a detour | has a detour via {name}"
  contractor: "is managed by {name}"
  date: "is on {date}"
  until: "lasts until {date}"
  hours:
    type: code
    say: "has the hours {code}"
  organizer: "is organized by {name}"
  barricades: "uses {number} barricades"
  bus route: "affects bus route {code}"
  stops missed: "affects {number} stops | affects the stops at {name}"
  notes | note | comments | remarks: "has the note {quote}"
