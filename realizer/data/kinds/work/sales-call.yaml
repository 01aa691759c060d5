version: 2
noun: call
class: record
words: sales call
signs: rep + prospect + outcome | objections
subject: "the call with {@prospect}"
frames:
  rep | sales rep: "was made by {name}"
  prospect | account | lead: "was with {name}"
  date | call date: "took place on {date}"
  duration: "lasted {measure}"
  objections: "raised objections about {term}"
  outcome: "had the outcome {quote}"
  next step: "has the next step {quote}"
