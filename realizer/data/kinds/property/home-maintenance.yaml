version: 2
noun: task
class: record
words: home maintenance
signs: task + last done + next due | task + interval + last done
subject: "the task {@task:quote}"
frames:
  task | maintenance type | maintenance task: "is {quote}"
  area | system | appliance | room | equipment: "concerns the {quarter} | concerns {name}"
  frequency | interval: "is done every {measure} | is done {term}"
  last done | last completed: "was last done on {date}"
  next due: "is next due on {date}"
  contractor | done by: "is handled by {name}"
  diy: "is a do-it-yourself job"
  price | cost | fee | total | amount: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
