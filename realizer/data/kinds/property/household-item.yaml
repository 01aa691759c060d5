version: 2
noun: item
class: record
words: home inventory | household item
signs: item + room + purchase date | item + replacement value
subject: "the {@item:term}"
frames:
  item: "is {noun}"
  room | location: "is in the {term}"
  brand: "was made by {name}"
  model: "is model {code}"
  purchase date | purchased | bought | acquired | date acquired: "was bought on {date}"
  purchase price | price paid | paid | cost: "was bought for {amount}"
  value | estimated value | current value | market value | worth: "is valued at {amount}"
  condition: "is in {shape} condition | is graded {code}"
  replacement value | replacement cost: "has a replacement value of {amount}"
  receipt | receipt saved: "has a receipt"
  insured: "is insured"
  serial number:
    type: code
    say: "has the serial number {code}"
  notes | note | comments | remarks: "has the note {quote}"
