version: 2
noun: shift
class: event
words: shift | rota | roster | work shift
signs: employee + start time + break | employee + role + start time | role + hours + break | role + start time + end time | employee + start time + end time + date | employee + shift + date | employee + shift + location | type + start time + end time + date
subject: "{@employee}'s {@type:term} shift | {@employee}'s shift | shift {@id}"
dated by: date
headline:
  - "{@employee} works from {@start time:time} to {@end time:time}[ on {@date:date}][ at {@location}]"
frames:
  employee | name | staff | worker | assigned to | nurse: "is assigned to {name}"
  date | day: "is on {date}"
  start time | start | starts | from: "runs from {time} to {@end time:time} | starts at {time}"
  end time | end | ends | to: "ends at {time}"
  location | site | store: "is at {name}"
  type | shift: "is a {term} shift"
  role | position: "is in the {term} role"
  department | unit: "is in the {name} department"
  hours | duration | length: "lasts {measure} | lasts {number} hours"
  break | break length: "includes a {measure} break"
  supervisor | manager: "is supervised by {name}"
  hourly rate | pay rate: "pays {amount} an hour"
  overtime: "counts as overtime | includes {measure} of overtime"
  confirmed: "is confirmed"
  ward: "is on ward {numeral} | 's ward is {name}"
  station: "is at the {name} station"
