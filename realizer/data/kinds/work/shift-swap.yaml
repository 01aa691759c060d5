version: 2
noun: request
class: record
words: shift swap
signs: swap with | original shift + new shift
subject: "{@requested by}'s swap request"
frames:
  requested by | employee: "was made by {name}"
  swap with: "involves {name}"
  original shift: "exchanges the {name} shift for the {@new shift} shift | gives up the {name} shift"
  new shift: "is for the {name} shift"
  manager approved: "has manager approval"
