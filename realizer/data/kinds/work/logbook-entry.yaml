version: 2
noun: task
class: record
words: apprentice logbook
signs: apprentice + task | apprentice + hours
subject: "{@apprentice}'s task"
headline:
  - "{@apprentice} logged {@hours:number} hours on the task {@task:quote}"
frames:
  apprentice: "was logged by {name}"
  task | work done: "was {quote}"
  date | day | datetime | timestamp: "took place on {date}"
  hours: "took {number} hours"
  trade: "was in {term}"
  supervised: "was supervised"
  supervisor | mentor: "was supervised by {name}"
  signed off: "has been signed off"
