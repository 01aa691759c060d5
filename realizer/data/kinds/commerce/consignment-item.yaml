version: 2
noun: item
class: record
words: consignment | consignment item
signs: consignor + item | consignor + asking price
subject: "the {@item:term} | {@consignor}'s item"
frames:
  item: "is {noun}"
  consignor | consigner: "was consigned by {name}"
  asking price | price:
    type: money
    say: "is priced at {amount}"
  shop share | store share | commission: "carries a commission of {amount}"
  days on floor: "has been on the floor for {number} days"
  sold: "was sold on {date} | has been sold"
