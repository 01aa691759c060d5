version: 2
noun: trade
class: record
words: trade | execution | fill
signs: ticker + side | ticker + quantity + commission | entry price + exit price | ticker + quantity + price + side | ticker + stop loss | entry price + stop loss
subject: "trade {@id} | the {@ticker} trade"
frames:
  ticker | symbol | instrument | security | asset | pair: "was in {code}"
  side | action | direction | buy sell: "was a {term} order for {@shares:number} shares[ at {@price:amount}] | was a {term} order"
  quantity | units | size: "was for {number} units[ at {@price:amount}]"
  shares: "was for {number} shares[ at {@price:amount}]"
  price | execution price | fill price: "was priced at {amount}"
  order type: "was placed as a {term} order"
  trader | client: "was placed by {name}"
  account: "was made in the {name} account"
  broker: "went through {name}"
  date | executed | executed at | timestamp | time: "was executed on {date} | was executed at {time}"
  exchange | venue: "was executed on {value}"
  total | value | amount | notional: "came to {amount}"
  commission | fee: "carried {amount} in fees"
  entry price | entry: "was entered at {amount}"
  exit price | exit: "was exited at {amount}"
  stop loss: "had a stop loss at {amount}"
  pnl | profit loss | p l | profit and loss | p and l: "had a net result of {amount}"
  settlement date | settles: "settles on {date}"
