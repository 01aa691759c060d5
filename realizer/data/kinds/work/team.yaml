version: 2
noun: team
class: organization
words: squad
signs: lead + members + velocity | standup time
subject: "the {@name} team"
frames:
  name | team name | team: "is called {name}"
  lead | team lead: "is led by {name}"
  members: "has {number} members | includes {name}"
  velocity: "has a velocity of {amount}"
  standup time | standup: "holds its standup at {time}"
