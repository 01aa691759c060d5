version: 2
noun: application
class: record
words: job application | job search
signs: company + position + date applied
subject: "the application to {@company}"
frames:
  company | employer: "was made to {name}"
  position | role | job title: "is for the {name} position"
  date applied | applied | applied on | application date: "was made on {date}"
  salary | salary range: "lists a salary of {amount} | lists a salary of {name}"
  location: "concerns a job in {value}"
  source | found on | found via: "came through {name}"
  contact | recruiter: "lists {name} as the contact"
  interview date | interview: "has an interview on {date} | has led to an interview"
  follow up | follow up date: "is due for a follow-up on {date}"
  notes | note | comments | remarks: "has the note {quote}"
