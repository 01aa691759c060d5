version: 2
noun: review
class: record
words: performance review | appraisal | evaluation | review
signs: employee + goals met | employee + period + rating | promotion recommended | strengths + areas for improvement | raise + employee | areas for improvement | goals met | employee + reviewer + rating + date
subject: "{@employee}'s review | review {@id}"
frames:
  employee | name | reviewee: "is for {name}"
  period | cycle | quarter | year: "covers {name}"
  reviewer | manager | evaluator | reviewed by: "was conducted by {name}"
  date: "was conducted on {date}"
  rating | overall rating | score | overall score | performance rating: "gives a rating of {amount} | gives a rating of {quote}"
  goals met | goals achieved | goals completed: "records {number} goals met | records {amount} of goals met"
  goals | goals set: "lists {number} goals"
  strengths: "cites strength in {term}"
  areas for improvement | improvement areas | development areas | weaknesses: "calls for improvement in {term}"
  promotion recommended | promotion | recommend promotion: "recommends a promotion"
  raise | salary increase | merit increase: "includes a raise of {amount}"
  bonus: "includes a bonus of {amount}"
  comments | feedback: "says {quote}"
  next review | next review date: "'s follow-up is due on {date}"
