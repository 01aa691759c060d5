version: 2
noun: review
class: record
words: code review
signs: reviewer + pull request + verdict
subject: "{@reviewer}'s review"
frames:
  reviewer: "was made by {name}"
  pull request: "covered pull request {code}"
  verdict: "had the verdict {quote}"
  comments left | comments: "included {number} comments"
  hours to review: "took {number} hours | took {measure}"
