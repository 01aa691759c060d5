version: 2
noun: sprint
class: event
words: sprint | iteration
signs: committed points | velocity + start date | completed points + start date
subject: "{@name} | sprint {@id}"
dated by: end date
frames:
  team: "belongs to the {name} team"
  project: "is part of {name}"
  start date | start: "runs from {date} to {@end date:date} | starts on {date}"
  end date | end: "ends on {date}"
  length | duration: "lasts {measure}"
  goal: "has the goal {quote}"
  scrum master: "is run by {name}"
  committed points | points committed | planned points | story points planned: "has {number} points committed"
  completed points | points completed | story points completed | delivered points: "has {number} points completed"
  stories | issues | tickets: "has {number} work items"
  bugs: "has {number} bugs"
  carried over | carryover: "has a carryover of {number}"
  velocity: "has a velocity of {amount}"
  capacity: "has a capacity of {amount}"
