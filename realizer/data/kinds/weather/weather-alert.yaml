version: 2
noun: alert
class: record
words: weather alert | weather warning | advisory
signs: severity + area + expires | severity + urgency + certainty | hazard + severity + issued
subject: "the {@hazard:term} alert | alert {@id}"
frames:
  hazard | event | type | alert type: "is for {term}"
  severity | level: "has a severity of {number} | is rated {term}"
  area | region | affected area | counties | location: "covers {value}"
  issued by | sender | agency: "was issued by {value}"
  issued | issue date | sent: "was issued on {date}"
  effective | onset | start time | starts: "takes effect on {date} | takes effect at {time}"
  expires | end time | ends | valid until: "expires on {date} | expires at {time}"
  urgency: "has an urgency of {term}"
  certainty: "has a certainty of {term}"
  wind gust | gusts: "warns of gusts of {amount}"
  instructions | advice: "has the advice {quote}"
