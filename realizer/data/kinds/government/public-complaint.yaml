version: 2
noun: complaint
class: record
words: complaint | noise complaint | nuisance complaint
signs: complainant + about | complainant + upheld | complainant + address | complainant + outcome | previous complaints
subject: "{@complainant}'s complaint | complaint {@id} | the complaint"
frames:
  complainant | complaint by | customer: "was made by {name}"
  about | complaint about | noise source | nuisance | nature of complaint | issue | category: "concerns {quote}"
  address | location: "relates to {name}"
  time of day: "relates to the {term}"
  received | date | date received: "was received on {date}"
  previous complaints | prior complaints: "follows {number} earlier complaints"
  measured | noise level: "comes with a measurement of {amount}"
  officer | case officer | investigated by: "is handled by {name}"
  upheld: "was upheld"
  action | action taken: "led to the action {quote}"
  outcome | resolution: "had the outcome {quote}"
  notes | note | comments | remarks: "has the note {quote}"
  days to resolve | resolution time: "took {measure} to resolve | took {number} days to resolve"
  channel | received via: "came in by {term}"
  id | complaint number: "({code})"
  resolved | resolved date: "was resolved on {date} | has been resolved"
