version: 2
noun: task
class: record
words: task | todo | to do | action item | card | user story | story
signs: assignee + due date | priority + due date | due date + completed | assignee + estimate | due date + estimate | estimate + time spent | blocked by | subtasks | assignee + priority + project | story points + sprint | story points + assignee + priority
subject: "the task {@name:quote} | task {@id}"
frames:
  id | key: "({code})"
  assignee | assigned to | owner | responsible: "is assigned to {name}"
  project: "is part of {name}"
  list | board: "is on the {name} list"
  sprint: "is in sprint {number} | is in {name}"
  category: "is in the {term} category"
  priority: "has priority {number} | has {term} priority"
  created by | reporter | creator: "was created by {name}"
  created date | created: "was created on {date}"
  start date | start: "starts on {date}"
  due date | due | deadline | due by: "is due on {date}"
  estimate | estimated hours | estimated time | effort | time estimate: "is estimated at {measure} | has an estimate of {amount}"
  story points | points: "is worth {number} story points"
  time spent | actual hours | hours logged | hours spent: "has taken {measure} | has taken {number} hours"
  progress | percent complete | % complete | complete percent | completion: "is {share} complete | is {number} percent complete"
  subtasks: "has {number} subtasks"
  depends on | dependencies: "depends on {name}"
  blocked by | blocked: "is blocked | is blocked by {name}"
  tags | labels: "is tagged {quote}"
  recurring | repeat | recurrence: "is recurring | repeats {term}"
  completed | done | completed date | complete: "was completed on {date} | is done"
