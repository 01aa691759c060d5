version: 2
noun: bill
class: record
words: shared bill | shared expense
signs: paid by + split between | expense + total + paid by
subject: "the bill for {@expense:term} | the bill"
frames:
  expense | what: "is for {nouns} | is described as {quote}"
  total | amount | cost: "comes to {amount}"
  paid by: "was paid by {name}"
  date | when: "is dated {date}"
  split between | split among | shared between: "is split between {name}"
  settled: "has been settled"
  where | store: "comes from {name}"
