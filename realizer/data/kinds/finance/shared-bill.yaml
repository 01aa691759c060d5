version: 2
noun: bill
class: record
words: shared bill | shared expense
signs: paid by + split between
subject: "the bill for {@expense:term} | the bill"
frames:
  expense: "is for {nouns} | is described as {quote}"
  total | amount: "comes to {amount}"
  paid by: "was paid by {name}"
  date: "is dated {date}"
  split between | split among | shared between: "is split between {name}"
  settled: "has been settled"
