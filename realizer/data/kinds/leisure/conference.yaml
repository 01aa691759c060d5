version: 2
noun: conference
class: event
words: conference | convention | expo | trade show | symposium
signs: keynote speaker | registration fee + speakers | exhibitors | speakers + attendees | speakers + tracks
subject: "{@name}"
dated by: end date | start date | date
frames:
  topic | theme | field | focus: "{kind} on {term} | focuses on {term}"
  format: "{term} {kind} | is {adjective}"
  venue | site | place: "takes place at {value}[ in {@city:value}]"
  city | town | host city: "takes place in {value}"
  location: "takes place at {value}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  date: "takes place on {date}"
  organizer: "is organized by {value}"
  keynote speaker | keynote: "has a keynote by {name}"
  speakers: "has {number} speakers | features {name}"
  sessions | talks: "has {number} sessions"
  tracks: "has {number} tracks | has tracks on {term}"
  exhibitors: "has {number} exhibitors"
  attendees | attendance | delegates: "has {number} attendees"
  expected attendees | expected attendance: "is expected to draw {number} people"
  sponsors: "has {number} sponsors | is sponsored by {value}"
  registration fee | fee | ticket price | price: "costs {amount} to attend"
  submission deadline | cfp deadline: "has a submission deadline of {date}"
  virtual | online: "takes place online"
