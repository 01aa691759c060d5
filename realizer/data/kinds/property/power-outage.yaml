version: 2
noun: outage
class: record
words: power outage | outage | water outage
signs: customers affected + restored | cause + restored
subject: "the outage in {@area:value} | outage {@id} | the outage on {@feeder}"
frames:
  area | neighborhood | location: "affected {value}"
  started | start time | start | began: "began on {date}"
  restored | restored at | end time: "ended on {date} | is over"
  estimated restoration: "should end on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  cause: "was caused by {nouns}"
  customers affected | customers out | homes affected: "affected {number} customers"
  crew: "was handled by {name}"
  planned: "was planned"
  utility: "was reported by {name}"
  notes | note | comments | remarks: "has the note {quote}"
  feeder | circuit | line: "was on {name}"
