version: 2
noun: project
class: record
words: project | initiative
signs: manager + budget + start date | budget + progress | client + budget + deadline | budget + spent + deadline | manager + progress | team size + budget | manager + team + technologies | budget + deadline + progress | manager + start date + end date + client | milestones + budget | manager + deadline + client | sponsor + next milestone | hours budgeted + hours logged | rag status | go live | open tasks + spent | change orders | funded by + partners
subject: "{@name} | project {@id}"
frames:
  id | code: "({code})"
  priority: "{term}-priority {kind} | has {term} priority"
  client | customer: "{kind} for {name} | is for {name}"
  department: "{kind} in the {name} department | belongs to the {name} department"
  manager | lead | leader | pm | owner: "is led by {name}"
  sponsor: "is sponsored by {name}"
  funded by | funder: "is funded by {value}"
  partners: "is run in partnership with {value}"
  vendor: "is supplied by {name}"
  contractor: "is contracted to {name}"
  location | site | city: "is based in {value}"
  team size: "has a team of {number}"
  team | members | team members: "has a team of {number} | is staffed by {name}"
  start date | started | start | kickoff | start year: "runs from {date} to {@end date:date} | started on {date}"
  end date | end | finish date | end year: "ends on {date}"
  go live | go live date | launch date: "goes live on {date}"
  handover | handover date: "is due for handover on {date}"
  next milestone: "has {name} as its next milestone"
  deadline | due date | due | target date: "is due on {date}"
  phase | stage: "is in phase {number} | is in the {term} phase"
  progress | percent complete | completion | percent done:
    type: percent
    say: "is {amount} complete"
  complete | completed: "has been completed | was completed on {date}"
  budget: "has a budget of {amount}"
  contract sum | contract value: "has a contract value of {amount}"
  invoiced to date | invoiced:
    type: money
    say: "has {amount} invoiced"
  hours budgeted | budgeted hours | estimated hours: "has {number} hours budgeted | has {measure} budgeted"
  hours logged | actual hours | hours spent: "has {number} hours logged | has {measure} logged"
  billing | billing type: "is billed on a {term} basis"
  change orders: "has {number} change orders"
  rag status | rag | health: "is rated {term}"
  weeks behind: "is {number} weeks behind schedule | is {measure} behind schedule"
  days behind: "is {number} days behind schedule | is {measure} behind schedule"
  top risk | main risk: "has {term} as its top risk"
  at risk: "is at risk"
  spent | actual cost | budget spent | spent to date | cost to date: "has spent {amount}"
  tasks: "has {number} tasks"
  open tasks: "has {number} open tasks"
  milestones: "has {number} milestones"
  risk | risk level: "carries {term} risk"
  on track | on schedule: "is on track"
  technologies | tech stack: "uses {name}"
  completed date: "was completed on {date}"
  completion date: "has a completion date of {date}"
