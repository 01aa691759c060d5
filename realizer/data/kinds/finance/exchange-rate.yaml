version: 2
noun: exchange rate
class: record
words: exchange rate | fx rate | currency pair | exchange rate specification
signs: base currency + quote currency | pair + rate | pair + bid + ask | pair + high + low
subject: "the {@base currency}/{@quote currency} exchange rate | the {@pair} exchange rate"
frames:
  base currency | base | from currency | source currency: "is from {code}"
  quote currency | quote | to currency | target currency | target: "is to {code}"
  pair | symbol: "is for {code}"
  rate | mid | mid rate | value | current exchange rate: "stood at {number}[ on {@date:date}]"
  date | as of | timestamp | time: "was quoted on {date} | was quoted at {time}"
  bid | buy rate: "had a bid of {number}"
  ask | sell rate: "had an ask of {number}"
  spread: "had a spread of {amount}"
  high: "had a high of {number}"
  low: "had a low of {number}"
  previous close | previous rate: "had a previous value of {number}"
  change | change percent: "moved by {amount}"
  source | provider | bank: "was quoted by {name}"
