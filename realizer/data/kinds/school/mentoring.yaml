version: 2
noun: meeting
class: record
words: mentoring session | mentoring meeting
signs: mentor + mentee + discussed | mentor + mentee + met at
subject: "the meeting between {@mentor} and {@mentee}"
frames:
  mentor: "was with {name}"
  mentee: "was for {name}"
  date: "took place on {date}"
  met at | location: "took place at {value}"
  discussed | topics: "covered {term}"
  next meeting: "'s follow-up is on {date}"
