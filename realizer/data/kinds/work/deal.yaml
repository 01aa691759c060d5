version: 2
noun: deal
class: record
words: deal | opportunity
signs: stage + probability | stage + close date | amount + stage + owner | account + amount + stage | amount + probability + close date
subject: "{@name} | deal {@id} | the {@account} deal"
frames:
  amount | value | size: "{amount} {kind} | is worth {amount}"
  account | company | client | customer: "{kind} with {name} | is with {name}"
  product: "covers {name}"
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
  next step: "'s next step is {quote}"
  won: "has been won"
  loss reason | lost reason: "was lost because of {term}"
