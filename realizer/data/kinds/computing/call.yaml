version: 2
noun: call
class: event
words: call | phone call | call record | cdr | caller
signs: agent + wait time + duration | direction + duration + agent | caller + callee + answered | caller + callee + direction | hold time | agent + wait time | caller + callee + recorded
subject: "call {@id} | the call from {@caller}"
headline:
  - "{@caller} called {@callee}[ on {@date:date}]"
frames:
  caller | from | from number | calling number | customer: "was made by {name}"
  callee | to | to number | called number | recipient | receiver: "was made to {name}"
  date | timestamp | start time | started at | time: "took place on {date} | began at {time}"
  direction | type: "was {term}"
  agent | handled by | rep: "was handled by {name}"
  queue | department: "went to the {name} queue"
  topic | reason | subject: "concerned {nouns}"
  duration | length | talk time: "lasted {measure} | had a duration of {amount}"
  wait time | queue time | wait: "had a wait of {measure}"
  hold time: "included {measure} on hold"
  answered: "was answered"
  transferred: "was transferred"
  recorded: "was recorded"
  resolved: "was resolved"
  outcome | disposition | result: "had the outcome {quote}"
  cost | charge: "cost {amount}"
  satisfaction | csat: "had a satisfaction score of {amount}"
