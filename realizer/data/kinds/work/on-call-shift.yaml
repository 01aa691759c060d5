version: 2
noun: shift
class: record
words: on call | on call rotation
signs: engineer + pages | primary + secondary + week | primary + backup + weekend | primary + backup + week
subject: "{@engineer}'s on-call shift | the on-call shift"
frames:
  engineer | primary | on call: "is covered by {name}"
  secondary | backup: "has {name} as backup"
  team | rotation: "is for the {name} team"
  start | start date | shift start | week: "runs from {date} to {@end:date} | starts on {date}"
  end | end date | shift end: "ends on {date}"
  pages | pages received: "had {number} pages"
  incidents: "had {number} incidents"
  escalations: "had {number} escalations"
  weekend: "falls on the weekend of {date}"
  covers: "covers {term}"
  notes | note | comments | remarks: "has the note {quote}"
