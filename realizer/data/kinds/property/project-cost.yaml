version: 2
noun: item
class: record
words: renovation budget
signs: item + estimated + actual
subject: "the budget line for {@item:term}"
frames:
  item | line item: "is for {term}"
  project: "is part of the project {quote}"
  estimated | estimate | estimated cost: {type: money, say: "was estimated at {amount}"}
  actual | actual cost: {type: money, say: "came to {amount}"}
  difference | variance: {type: money, say: "shows a difference of {amount}"}
  contractor: "names {name} as the contractor"
  vendor | supplier: "names {name} as the supplier"
  paid: "has been paid | shows {amount} paid"
