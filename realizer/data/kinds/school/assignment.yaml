version: 2
noun: assignment
class: work
words: assignment | homework | coursework
signs: course + due date | due date + points + submitted | due date + late penalty | subject + due date + teacher | due date + points + weight | word limit + due date | word limit + teacher | group work | due date + points + subject | late penalty
subject: "{@name} | {@assessment} | assignment {@id}"
frames:
  type: "is {noun}"
  points | marks: "received {number} of {@points possible:number} points | {count}-point {kind} | is worth {number} points"
  points possible | max points | max score: "{count}-point {kind} | is worth {number} points"
  course | class | module: "{kind} for {name} | is for {name}"
  subject: "{term} {kind} | is for {term}"
  teacher | instructor | assigned by: "was assigned by {name}"
  student | assigned to: "was assigned to {name}"
  assigned date | assigned: "was assigned on {date}"
  due date | due | deadline: "is due on {date}"
  weight | weighting: "has a weight of {amount}"
  word limit | max words: "has a limit of {number} words"
  group work: "is group work"
  group: "is group work"
  submitted | submission date | turned in: "was submitted on {date} | has been submitted"
  late: "was late"
  late penalty: "has a late penalty of {amount}"
  submissions: "has {number} submissions"
  score | grade: "received a grade of {name}"
  assessment: "is called {name}"
  estimated hours: "takes an estimated {number} hours | takes an estimated {measure}"
