version: 2
noun: security
class: record
words: quote | stock price | price history | ohlc
signs: open + close + high | open + close + volume | ticker + close + date | close + previous close | adjusted close | ticker + bid + ask | ticker + after hours
subject: "{@ticker} | {@name}"
headline:
  - "{@ticker} opened at {@open:amount} and closed at {@close:amount}[ on {@date:date}]"
  - "{@ticker} closed at {@close:amount}[ on {@date:date}]"
  - "the price opened at {@open:amount} and closed at {@close:amount} on {@date:date}"
frames:
  ticker | symbol | stock: "({code})"
  date | trading date | day | as of | trade date: "traded on {date}"
  after hours | after hours price: "traded at {amount} after hours"
  open | opening price | open price: "opened at {amount}"
  close | closing price | close price: "closed at {amount}"
  last | last price: "last traded at {amount}"
  bid: "had a bid of {amount}[ and an ask of {@ask:amount}]"
  ask: "had an ask of {amount}"
  low | day low | low price: "traded between {amount} and {@high:amount} | had a low of {amount}"
  high | day high | high price: "had a high of {amount}"
  adjusted close | adj close: "had an adjusted close of {amount}"
  previous close | prev close: "had a previous close of {amount}"
  change: "moved by {amount}"
  change percent | percent change: "had a price change of {amount}"
  volume: "had a volume of {amount}"
  average volume: "had an average volume of {amount}"
  next earnings | earnings date: "next reports earnings on {date}"
  vwap: "had a VWAP of {amount}"
  exchange: "traded on {value}"
