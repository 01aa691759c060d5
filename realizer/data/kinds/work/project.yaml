version: 2
noun: project
class: record
words: project | initiative
signs: manager + budget + start date | budget + progress | client + budget + deadline | budget + spent + deadline | manager + progress | team size + budget | manager + team + technologies | budget + deadline + progress | manager + start date + end date + client | milestones + budget | manager + deadline + client
subject: "{@name} | project {@id}"
frames:
  id | code: "({code})"
  priority: "{term}-priority {kind} | has {term} priority"
  client | customer: "{kind} for {name} | is for {name}"
  department: "{kind} in the {name} department | belongs to the {name} department"
  manager | lead | leader | pm | owner: "is led by {name}"
  sponsor: "is sponsored by {name}"
  contractor: "is contracted to {name}"
  location | site | city: "is based in {value}"
  team size: "has a team of {number}"
  team | members | team members: "has a team of {number} | is staffed by {name}"
  start date | started | start | kickoff: "runs from {date} to {@end date:date} | started on {date}"
  end date | end | finish date: "ends on {date}"
  deadline | due date | due | target date: "is due on {date}"
  phase | stage: "is in phase {number} | is in the {term} phase"
  progress | percent complete | completion | complete | percent done: "is {amount} complete | is complete"
  budget: "has a budget of {amount}"
  spent | actual cost | budget spent | spent to date | cost to date: "has spent {amount}"
  tasks: "has {number} tasks"
  open tasks: "has {number} open tasks"
  milestones: "has {number} milestones"
  risk | risk level: "carries {term} risk"
  on track | on schedule: "is on track"
  technologies | tech stack: "uses {name}"
  completed date | completion date: "was completed on {date}"
