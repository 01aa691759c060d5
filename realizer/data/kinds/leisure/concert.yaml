version: 2
noun: concert
class: event
words: concert | music event | gig
signs: artist + venue | headliner + venue | opening act | doors open | orchestra + conductor | artist + tour | artist + date + ticket price | artist + city + date | artist + tickets available
subject: "{@name} | the concert by {@artist}"
dated by: date
headline:
  - "{@artist} performs[ at {@venue:value}][ in {@city:value}][ on {@date:date}][ at {@time:time}]"
frames:
  artist | performer | band | act: "features {name}"
  headliner: "is headlined by {name}"
  genre: "{term} {kind} | features {term}"
  venue | site | place: "takes place at {value}[ in {@city:value}][ on {@date:date}][ at {@time:time}]"
  location: "takes place at {value}[ on {@date:date}][ at {@time:time}]"
  city | town | host city: "takes place in {value}"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  tour: "is part of the {name} tour"
  opening act | support act | support | opener: "has {name} as the opening act"
  orchestra | ensemble: "is performed by {value}"
  conductor: "is conducted by {name}"
  soloist: "features {name} as soloist"
  program | setlist: "includes {name}"
  doors open: "opens its doors at {time}"
  doors: "opens its doors at {time}"
  duration | length: "lasts {measure} | has a duration of {amount}"
  ticket price | price | admission | ticket cost | cost: "costs {amount} a ticket"
  free | free entry | free admission | accessible for free: "is free to attend"
  tickets sold: "has sold {number} tickets"
  tickets available | tickets remaining | tickets left | seats available | seats left: "has {number} tickets available | has tickets available"
  sold out: "is sold out"
  capacity: "has room for {number} people"
  attendance: "drew a crowd of {number}"
  age limit | age restriction | minimum age: "is for ages {count} and up | is for ages {code}"
  all ages: "is open to all ages"
  price from | tickets from: "has tickets from {amount}"
