version: 2
noun: response
class: record
words: survey response | survey | feedback | respondent
signs: respondent + satisfaction | nps + comment | would recommend + satisfaction | respondent + nps | survey + overall score | liked most | timestamp + would recommend
subject: "{@respondent:value}'s response | response {@id} | the response"
frames:
  respondent | customer | name: "came from {name}"
  respondent id: "came from respondent {code}"
  survey | survey name: "is to the survey {quote}"
  date | submitted | submitted at: "was submitted on {date} | was submitted at {code}"
  channel: "came in by {term}"
  age group | age range: "came from the {code} age group"
  satisfaction | satisfaction score | csat | overall satisfaction: "gives a satisfaction score of {amount} | rates satisfaction as {quote}"
  nps | nps score | likelihood to recommend: "gives a recommendation score of {amount}"
  would recommend: "is marked \"would recommend\""
  comment | feedback | comments: "says {quote}"
  follow up | follow up ok | contact ok | can contact: "allows a follow-up"
  completed: "is complete"
  completion time: "took {measure}"
  notes | note | remarks: "has the note {quote}"
  liked | likes: "praises {term}"
  disliked | dislikes: "criticizes {term}"
  overall score | overall rating | score | rating: "gives a score of {amount}"
  liked most | best part: "gives {quote} as what was liked most"
  could improve | improvements | suggestions | suggestion: "gives {quote} as what could improve"
  department: "came from the {name} department"
  commute | commute time: "reports a commute of {measure}"
  preferred work arrangement | work preference: "gives {quote} as the preferred work arrangement"
  email | email address: "came from {code}"
  timestamp: "was submitted on {date} | was submitted at {code}"
