version: 2
noun: savings goal
class: record
words: savings goal | goal | sinking fund
signs: target amount + saved | target amount + monthly contribution
subject: "the {@name:quote} savings goal | {@owner}'s savings goal"
frames:
  name | goal | goal name: "is called {quote}"
  owner | saver: "belongs to {name}"
  target amount | target | goal amount: "has a target of {amount}"
  saved | saved so far | current amount | amount saved | current balance | balance: "stands at {amount}"
  progress:
    type: percent
    say: "is {amount} funded"
  monthly contribution | monthly deposit | per month: "receives {amount} a month"
  target date | deadline: "should be reached by {date}"
  account: "is held in {value}"
  auto transfer | automatic: "is funded automatically"
  on track: "is on track"
  notes | note | comments | remarks: "has the note {quote}"
