version: 2
noun: viewing
class: record
words: viewing | property viewing | showing
signs: property + viewers | property + agent + feedback
subject: "the viewing of {@property}"
dated by: date
frames:
  property | address | listing: "is of {name}"
  viewers | viewer | viewed by | prospect: "is for {name}"
  agent | shown by: "is led by {name}"
  date: "takes place on {date}"
  time: "starts at {time}"
  feedback: "drew the feedback {quote}"
  offer made: "led to an offer"
