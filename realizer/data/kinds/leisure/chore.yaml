version: 2
noun: chore
class: record
words: chore | chore chart | household task
signs: chore + assigned to | chore + frequency | chore + allowance | task + assigned to + days + points | task + room + last done | task + room + supplies
subject: "the chore {@chore:quote} | the chore {@task:quote} | the chore {@name:quote}"
frames:
  task: "is {quote}"
  chore: "is {quote}"
  assigned to | who | child | person | assignee | kid: "is assigned to {name}"
  room | area: "is in the {term}"
  frequency | repeats | how often: "is done {term}"
  day | due day | days: "is due on {name}"
  due date | due | deadline | due by: "is due on {date}"
  duration | minutes | estimated time | time | est minutes | estimated minutes: "takes {measure} | takes {number} minutes"
  points: "earns {number} points"
  allowance | reward | pay: "earns {amount} | earns {nouns}"
  last done | last completed: "was last done on {date}"
  done | completed: "was done on {date} | has been done"
  notes | note | comments | remarks: "has the note {quote}"
  supplies | supplies needed | materials: "needs {term}"
