version: 2
noun: entry
class: record
words: mood log | mood tracker | journal entry
signs: date + mood + energy | date + mood + stress | date + mood + sleep
subject: "the entry for {@date:date}"
frames:
  date: "is for {date}"
  mood: "has a mood score of {number} | describes the mood as {term}"
  energy | energy level: "records an energy level of {number} | records {term} energy"
  stress | stress level: "records a stress level of {number} | records {term} stress"
  anxiety: "records an anxiety level of {amount}"
  sleep | hours slept: "records {measure} of sleep | records {number} hours of sleep"
  exercise | exercised: "is marked \"exercise\" | mentions {term}"
  meditated: "is marked \"meditated\""
  activities: "mentions {term}"
  gratitude | grateful for: "gives thanks for {nouns}"
  notes | note | comments | remarks: "has the note {quote}"
