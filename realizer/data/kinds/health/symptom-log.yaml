version: 2
noun: episode
class: record
words: symptom log | headache diary | symptom diary
signs: symptom + trigger | symptom + severity + date | trigger + severity
subject: "the {@symptom:term} on {@date:date} | the episode"
frames:
  symptom | symptoms: "involved {term}"
  patient | name: "affected {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  time | start time | start: "ran from {time} to {@end time:time} | began at {time} | began on {date}"
  end time | end | finish time: "ended at {time} | ended on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  severity | pain level | intensity: "had a severity of {number} | was {term}"
  trigger | triggers | suspected trigger: "was triggered by {term}"
  medication | treatment | medication taken: "was treated with {term}"
  aura: "came with an aura"
  nausea: "came with nausea"
  missed work: "led to time off work"
  relief | helped: "responded to treatment"
  notes | note | comments | remarks: "has the note {quote}"
