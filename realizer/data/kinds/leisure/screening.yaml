version: 2
noun: screening
class: event
words: screening | screening event | showtime
signs: film + showtime | film + screen | film + cinema | film + ticket price | film + tickets available | showtime + subtitles
subject: "the screening of {@film}"
dated by: date
headline:
  - "{@film} is showing at {@cinema:value}[ on {@date:date}][ at {@showtime:time}]"
frames:
  film | movie | title | movie title | film title: "is of {name}"
  cinema | theater | theatre | venue: "is at {value}"
  screen | auditorium | hall: "is on screen {code}"
  date | show date: "is on {date}"
  showtime | time | start time | show time: "starts at {time} | starts on {date}"
  format: "is in {code}"
  language: "is in {name}"
  subtitles | subtitled: "has {name} subtitles | has subtitles"
  runtime | duration: "lasts {measure}"
  rating | age rating: "is rated {code}"
  ticket price | price | admission | ticket cost | cost: "has tickets priced at {amount} | has {term} admission"
  free | free entry | free admission | accessible for free: "is free to attend"
  tickets sold: "has sold {number} tickets"
  tickets available | tickets remaining | tickets left | seats available | seats left: "has {number} tickets available | has tickets available"
  sold out: "is sold out"
  total paid | amount paid: {type: money, say: "was booked for {amount} in total"}
