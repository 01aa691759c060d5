version: 2
noun: conference
class: event
words: conference | business event | summit | convention | expo | trade show
signs: keynote speaker | speakers + attendees | tracks + venue | exhibitors | speakers + sessions | tracks + sessions | sponsors + expected attendees | submission deadline + ticket price | early bird price + venue | speakers + ticket price + start date
subject: "{@name}"
dated by: end date | start date
frames:
  topic | theme | focus | field: "{kind} on {term} | focuses on {term}"
  start date | date | start: "runs from {date} to {@end date:date} | takes place on {date}"
  end date | end: "ends on {date}"
  venue: "is held at {value}"
  city | location: "is held in {value}"
  format: "has a {term} format"
  organizer | host: "is organized by {name}"
  sponsors: "has {number} sponsors | is sponsored by {name}"
  keynote speaker | keynote: "features a keynote by {name}"
  speakers: "features {number} speakers | features {name}"
  sessions | talks: "features {number} sessions"
  tracks: "has {number} tracks | has tracks on {term}"
  exhibitors: "features {number} exhibitors"
  attendees | attendance: "draws {number} attendees"
  expected attendees | expected attendance: "expects {number} attendees"
  ticket price | price | registration fee | fee: "costs {amount} to attend"
  early bird price: "has an early-bird price of {amount}"
  registration deadline: "takes registrations until {date}"
  submission deadline | cfp deadline: "takes submissions until {date}"
