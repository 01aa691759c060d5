version: 2
noun: pledge
class: record
words: crowdfunding pledge
signs: backer + pledged | backer + reward
subject: "{@backer}'s pledge"
headline:
  - "{@backer} pledged {@pledged:amount}[ to {@campaign}]"
frames:
  backer: "was made by {name}"
  pledged | amount:
    type: money
    say: "is for {amount}"
  campaign | project: "supports {name}"
  reward: "comes with the reward {quote}"
  ships | estimated delivery: "ships on {date}"
