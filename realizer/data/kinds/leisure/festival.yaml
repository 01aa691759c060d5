version: 2
noun: festival
class: event
words: festival | fair | carnival
signs: headliners + start date | stages + attendance | stages + genre | headliners + camping | vendors + start date | headliners + city | lineup + stages | vendors + attendance
subject: "{@name}"
dated by: end date | start date
frames:
  days | duration: "{measure} {kind} | lasts {measure} | lasts {number} days"
  genre | type | theme: "{term} {kind} | features {term}"
  city | location | town: "{kind} in {value} | takes place in {value}"
  country: "takes place in {value}"
  venue | site: "takes place at {value}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  date: "takes place on {date}"
  month: "takes place in {name}"
  founded | first held | since | established: "was first held on {date}"
  organizer: "is organized by {value}"
  headliners: "is headlined by {name}"
  lineup | artists | acts | performers: "has {number} acts | features {name}"
  stages: "has {number} stages"
  vendors | stalls: "has {number} vendors"
  camping: "offers camping"
  attendance | attendees | visitors: "draws {number} people"
  capacity: "has room for {number} people"
  ticket price | price | admission | ticket cost | cost: "has tickets priced at {amount} | has {term} admission"
  free | free entry | free admission | accessible for free: "is free to attend"
  tickets sold: "has sold {number} tickets"
  tickets available | tickets remaining | tickets left | seats available | seats left: "has {number} tickets available | has tickets available"
  sold out: "is sold out"
  year: "{year} {kind} | dates from {date}"
