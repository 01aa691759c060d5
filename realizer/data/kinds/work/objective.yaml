version: 2
noun: objective
class: record
words: objective | okr | key result
signs: baseline + target + current
subject: "the objective {@objective:quote} | the objective {@name:quote}"
frames:
  owner: "is owned by {name}"
  current | current value: "stands at {amount}[ against a target of {@target:amount}]"
  target | target value: "has a target of {amount}"
  baseline: "has a baseline of {amount}"
  progress:
    type: percent
    say: "is {amount} complete"
  on track: "is on track"
  key result: "has the key result {quote}"
