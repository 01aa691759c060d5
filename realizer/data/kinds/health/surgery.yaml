version: 2
noun: procedure
class: event
words: surgery | medical procedure | surgical procedure
signs: surgeon + patient | anesthesia | surgeon + operating room | surgeon + procedure | surgeon | procedure + patient | procedure + recovery time
subject: "{@patient}'s {@procedure:term} | the {@procedure:term} | procedure {@id}"
dated by: date
frames:
  procedure | operation | procedure type: "is {noun}"
  patient: "is performed on {name}"
  surgeon | performed by | lead surgeon: "is performed by {name}[ at {@hospital:value}][ on {@date:date}]"
  hospital | facility: "is performed at {value}"
  operating room | theatre | room: "is performed in operating room {code}"
  anesthesia | anaesthesia | anesthesia type: "is performed under {term} anesthesia"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  duration | length: "lasts {measure} | has a duration of {amount}"
  outpatient: "is an outpatient procedure"
  recovery time | recovery: "has a recovery time of {amount}"
  complications: "involves {term} | involves complications"
  outcome: "has the outcome {quote}"
  price | cost | list price: "costs {amount} | is {adjective}"
