version: 2
noun: alert
class: record
words: weather alert | weather warning | advisory
signs: severity + area + expires | event + severity + area | severity + urgency + certainty | hazard + severity + issued | hazard + issued by + area | hazard + area + expires | hazard + wind gust | hazard + severity + instructions
subject: "alert {@id} | the alert"
frames:
  hazard: "warns of {term}"
  event | type | alert type: "is {noun}"
  severity | level: "has a severity of {number} | is rated {term}"
  area | region | affected area | counties | location: "covers {value}"
  issued by | sender | agency: "was issued by {value}"
  issued | issue date | sent: "was issued on {date}"
  effective | onset | start time | starts: "takes effect on {date} | takes effect at {time}"
  expires | end time | ends | valid until: "expires on {date} | expires at {time}"
  urgency: "has an urgency of {term}"
  certainty: "has a certainty of {term}"
  wind gust | gusts: "predicts gusts of {amount}"
  instructions | advice: "has the advice {quote}"
