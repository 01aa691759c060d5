version: 2
noun: lot
class: record
words: lot | auction | auction lot | auction item
signs: starting bid | current bid | hammer price | reserve price + bids | low estimate + high estimate
subject: "lot {@id} | {@name} | {@item}"
frames:
  item | title | description | lot: "({name})"
  seller | consignor: "is offered by {name}"
  auction house | house: "is offered at {name}"
  artist | maker: "is by {name}"
  condition: "is in {shape} condition | 's condition is {quote}"
  low estimate | estimate low: "is estimated at {amount} to {@high estimate:amount} | has a low estimate of {amount}"
  high estimate | estimate high: "has a high estimate of {amount}"
  estimate: "is estimated at {amount}"
  starting bid | opening bid | starting price | start price: "has a starting bid of {amount}"
  reserve price | reserve: "has a reserve price of {amount}"
  reserve met: "has met its reserve"
  bids: "has drawn {number} bids"
  current bid | highest bid | high bid: "has a high bid of {amount}[ from {@high bidder}]"
  high bidder | highest bidder: "'s highest bidder is {name}"
  hammer price | sold price | final price | winning bid: "sold for {amount}[ to {@buyer}]"
  buyer | winner: "went to {name}"
  end date | ends | ends at | end time | closes | closing date: "closes on {date} | closes at {time}"
  bid | bid amount: "has a bid of {amount}[ from {@bidder}]"
  bidder: "has a bid from {name}"
  winning: "'s bid is the winning one"
