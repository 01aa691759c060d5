version: 2
noun: ticket
class: record
words: event ticket | event reservation | admission ticket
signs: event + seat | section + row + seat | event + ticket type | event + holder + price | event + quantity + price | venue + gate + scanned | event + row + seat
subject: "ticket {@id} | {@holder}'s ticket | the ticket for {@performer} | the ticket for {@event}"
frames:
  id | code | reference: "(ID {code})"
  ticket type | type | tier: "{term} {kind} | is a {term} ticket"
  event | show | concert | play | production | film | movie: "{kind} for {name} | is for {name}"
  venue | theatre | theater | cinema | arena: "is for an event at {value}"
  date | event date: "is valid on {date}"
  performer | artist: "is for a performance by {name}"
  holder | attendee | buyer | customer | name: "is held by {name}"
  seat | seat number: "is for seat {code}[ in row {@row:code}][ of section {@section:numeral}]"
  row: "is for row {code}"
  section | block: "is in section {numeral} | is in the {name} section"
  gate | entrance: "is for entry at gate {code}"
  quantity: "has a quantity of {number}"
  price | cost | face value: "cost {amount}"
  purchased | purchase date: "was bought on {date}"
  refundable: "is refundable"
  transferable: "is transferable"
  scanned | checked in: "has been scanned"
  performance | showtime | showing: "is for the performance on {date} | is for the performance at {time} | is for the {name} performance"
  time | start time: "is for {time}"
