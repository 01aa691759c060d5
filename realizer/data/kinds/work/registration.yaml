version: 2
noun: registration
class: record
words: registration | event registration
signs: attendee + pass type | attendee + conference
subject: "{@attendee}'s registration | registration {@id}"
frames:
  attendee: "belongs to {name}"
  conference | event: "is for {name}"
  pass type | ticket type: "includes a {term} pass"
  dietary needs | dietary requirements: "lists the dietary need {quote}"
  registered | date: "was made on {date}"
  fee paid | paid: "has been paid for"
  checked in: "has been checked in"
