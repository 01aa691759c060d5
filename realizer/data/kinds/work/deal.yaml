version: 2
noun: deal
class: record
words: deal | opportunity
signs: stage + probability | stage + close date | amount + stage + owner | account + amount + stage | amount + probability + close date | account + loss reason | sales cycle | account + won + closed by | competitor + outcome
subject: "{@name} | deal {@id} | the {@account} deal"
frames:
  amount | value | size | deal value | contract value: "{amount} {kind} | is worth {amount}"
  arr | annual recurring revenue:
    type: money
    say: "is worth {amount} in annual recurring revenue"
  list price: "has a list price of {amount}"
  account | company | client | customer: "{kind} with {name} | is with {name}"
  product | products: "covers {name}"
  sales cycle | sales cycle days: "had a sales cycle of {amount}"
  stage | pipeline stage | sales stage:
    say:
      - when: stage = closed won
        say: "has been won"
      - when: stage = closed lost
        say: "has been lost"
      - "is at the {term} stage"
  probability | win probability | likelihood: "has a win probability of {amount}"
  owner | sales rep | rep | account executive | salesperson: "is owned by {name}"
  contact: "'s contact is {name}"
  source | lead source: "came from {noun}"
  region | territory: "is in the {name} region"
  created date | created: "was opened on {date}"
  expected close | expected close date: "is expected to close on {date}"
  close date | closing date: "has a close date of {date}"
  contract length | contract | term: "runs for {measure}"
  discount: "includes a discount of {amount}"
  competitor: "faces competition from {name}"
  outcome:
    say:
      - {when: outcome = won, say: "was won"}
      - {when: outcome = lost, say: "was lost"}
      - "has the outcome {quote}"
  closed by: "was closed by {name}"
  next step: "'s next step is {quote}"
  won: "has been won"
  loss reason | lost reason: "gives {quote} as the reason for the loss"
