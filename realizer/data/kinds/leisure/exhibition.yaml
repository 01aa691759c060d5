version: 2
noun: exhibition
class: event
words: exhibition | exhibition event | exhibit
signs: curator + start date | museum + start date + end date | curator + works | curator + museum | works + museum | curator + end date | curator + start date + end date
subject: "{@name}"
dated by: end date
frames:
  theme | subject | topic: "{kind} on {term} | is about {term}"
  artist: "features work by {name}"
  museum | gallery | venue: "is on view at {value}[ in {@city:value}]"
  city: "is on view in {value}"
  start date | starts | begins | begin date | opens: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date | closes: "ends on {date}"
  curator | curated by: "is curated by {name}"
  works | artworks | objects | pieces: "includes {number} works"
  permanent: "is permanent"
  sponsor: "is sponsored by {value}"
  visitors | attendance: "has drawn {number} visitors"
  ticket price | price | admission | ticket cost | cost: "has tickets priced at {amount} | has {term} admission"
  free | free entry | free admission | accessible for free: "is free to attend"
  tickets sold: "has sold {number} tickets"
  tickets available | tickets remaining | tickets left | seats available | seats left: "has {number} tickets available | has tickets available"
  sold out: "is sold out"
