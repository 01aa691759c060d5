version: 2
noun: cryptocurrency
class: product
words: cryptocurrency | crypto | coin | token
signs: circulating supply | consensus + symbol | symbol + maximum supply | volume 24h + market cap | symbol + change 24h
subject: "{@name} | {@symbol}"
frames:
  symbol | ticker: "({code})"
  blockchain | network | chain: "runs on {name}"
  consensus | consensus mechanism: "uses {term}"
  launched | launch date | launch year: "was launched on {date}"
  founder | creator: "was created by {name}"
  price | current price: "trades at {amount}"
  market cap | market capitalization: "has a market cap of {amount}"
  rank | market cap rank: "is ranked number {number}"
  volume 24h | 24h volume: "has a 24-hour volume of {amount}"
  change 24h | 24h change | percent change 24h | price change 24h: "has moved {amount} in 24 hours"
  circulating supply: "has a circulating supply of {amount}"
  maximum supply: "has a maximum supply of {amount}"
  supply: "has a total supply of {amount}"
  all time high | ath: "has an all-time high of {amount}"
  block time: "has a block time of {amount}"
