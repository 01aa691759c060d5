version: 2
noun: entry
class: record
words: site diary | daily site report
signs: site + workers + work done
subject: "the entry for {@site:value}"
frames:
  site: "is for {value}"
  date: "is dated {date}"
  workers | workers on site: "records {number} workers"
  weather: "records {adjective} weather | records {term}"
  work done | work completed: "describes the work as {quote}"
  delays: "reports {number} delays | reports the delay {quote} | reports delays"
