version: 2
noun: production
class: event
words: theater event | play | musical | opera | stage show | dance event | comedy event
signs: playwright | theater + director | theater + opening night | intermission | choreographer + theater | choreographer | cast + performances | opening night + closing night + theater | acts + librettist | surtitles
subject: "{@name}"
dated by: closing night | date
frames:
  genre | type: "is {noun}"
  playwright: "{kind} by {name} | was written by {name}"
  writer | author: "{kind} by {name} | was written by {name}"
  composer | music by: "has music by {name}"
  director: "is directed by {name}"
  choreographer: "is choreographed by {name}"
  company | theater company: "is staged by {value}"
  cast | starring | lead | lead actor: "has a cast of {number} | stars {name}"
  theater | theatre | venue: "plays at {value}[ in {@city:value}]"
  city: "plays in {value}"
  opening night | opening date | premiere | opens: "runs from {date} to {@closing night:date} | opens on {date}"
  start date: "runs from {date} to {@closing night:date} | opens on {date}"
  closing night | closing date | end date | closes: "closes on {date}"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  runtime | running time | duration: "lasts {measure}"
  acts: "has {number} acts"
  intermission: "has {number} intermissions | has a {measure} intermission | has an intermission"
  interval: "has {number} intermissions | has a {measure} intermission | has an intermission"
  performances: "has {number} performances"
  ticket price | price | admission | ticket cost | cost: "has tickets priced at {amount} | has {term} admission"
  free | free entry | free admission | accessible for free: "is free to attend"
  tickets sold: "has sold {number} tickets"
  tickets available | tickets remaining | tickets left | seats available | seats left: "has {number} tickets available | has tickets available"
  sold out: "is sold out"
  librettist: "has a libretto by {name}"
  conductor: "is conducted by {name}"
  sung in: "is sung in {name}"
  surtitles: "has surtitles"
  booking until: "is booking until {date}"
