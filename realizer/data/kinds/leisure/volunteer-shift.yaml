version: 2
noun: shift
class: record
words: volunteer shift
signs: volunteer + date + start time | volunteer + date + hours | volunteer + date + role
subject: "{@volunteer}'s shift"
dated by: date
headline:
  - "{@volunteer} volunteers as {@role:helper}[ at {@site:value}][ on {@date:date}]"
  - "{@volunteer} volunteers at {@site:value}[ on {@date:date}]"
frames:
  volunteer | volunteer name: "is worked by {name}"
  role | task | activity | position: "covers the {term} role"
  site | location | organization | shop | branch: "is at {value}"
  event | program: "is for {value}"
  date | shift date: "is on {date}"
  day | datetime | scheduled | scheduled for | scheduled date: "takes place on {date} | is on {name}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  duration | length | minutes: "lasts {measure} | lasts {number} minutes"
  hours: "lasts {number} hours"
  supervisor | coordinator: "is supervised by {name}"
  trained | training completed: "is worked by a trained volunteer"
  confirmed: "is confirmed"
  checked in | attended | showed up: "was attended"
  notes | note | comments | remarks: "has the note {quote}"
