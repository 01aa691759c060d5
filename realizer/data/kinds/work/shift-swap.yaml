version: 2
noun: request
class: record
words: shift swap
signs: swap with | original shift + new shift | requested by + covered by + shift
subject: "{@requested by}'s swap request"
frames:
  requested by | employee: "was made by {name}"
  swap with: "involves {name}"
  original shift: "exchanges the {name} shift for the {@new shift} shift | gives up the {name} shift"
  new shift: "is for the {name} shift"
  manager approved: "has manager approval"
  covered by | taken by: "names {name} as the cover"
  shift: "is for shift {numeral} | is for the {term} shift"
  shift date | date: "is for {date}"
