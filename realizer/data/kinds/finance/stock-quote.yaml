version: 2
noun: security
class: record
words: quote | stock price | price history | ohlc
signs: open + close + high | open + close + volume | ticker + close + date | close + previous close | adjusted close
subject: "{@ticker} | {@name}"
headline:
  - "{@ticker} opened at {@open:amount} and closed at {@close:amount}[ on {@date:date}]"
  - "{@ticker} closed at {@close:amount}[ on {@date:date}]"
  - "the price opened at {@open:amount} and closed at {@close:amount} on {@date:date}"
frames:
  ticker | symbol | stock: "({code})"
  date | trading date | day: "traded on {date}"
  open | opening price | open price: "opened at {amount}"
  close | closing price | close price: "closed at {amount}"
  low | day low | low price: "traded between {amount} and {@high:amount} | had a low of {amount}"
  high | day high | high price: "had a high of {amount}"
  adjusted close | adj close: "had an adjusted close of {amount}"
  previous close | prev close: "had a previous close of {amount}"
  change: "moved by {amount}"
  change percent | percent change: "had a price change of {amount}"
  volume: "had a volume of {amount}"
  vwap: "had a VWAP of {amount}"
  exchange: "traded on {value}"
