version: 2
noun: salary band
class: record
words: salary band | pay band | pay grade
signs: job family + midpoint | grade + midpoint
subject: "the {@job family} salary band | the salary band"
frames:
  job family: "is for {name}"
  grade | level: "is for grade {code}"
  minimum: "runs from {amount} to {@maximum:amount} | starts at {amount}"
  maximum: "goes up to {amount}"
  midpoint: "has a midpoint of {amount}"
