version: 2
noun: milestone
class: record
words: milestone
signs: planned date + actual date
subject: "the {@name} milestone"
frames:
  project: "is part of {name}"
  planned date | target date | baseline date: "has a planned date of {date}"
  actual date: "was reached on {date}"
  owner: "is owned by {name}"
  signed off by: "was signed off by {name}"
