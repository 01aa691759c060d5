version: 2
noun: cryptocurrency
class: product
words: cryptocurrency | crypto | coin | token
signs: circulating supply | consensus + symbol | symbol + maximum supply | volume 24h + market cap | symbol + change 24h | blockchain + price | change 24h | all time high + market cap | block time + consensus | symbol + market cap + rank
subject: "{@name} | {@token} | {@symbol}"
frames:
  token | coin: "is called {name}"
  symbol | ticker: "({code})"
  blockchain | network | chain: "runs on {name}"
  consensus | consensus mechanism: "uses {term}"
  launched | launch date | launch year: "was launched on {date}"
  founder | creator: "was created by {name}"
  price | current price: "trades at {amount}"
  market cap | market capitalization: "has a market cap of {amount}"
  rank | market cap rank: "is ranked number {number}"
  volume 24h | 24h volume: "has a 24-hour volume of {amount}"
  change 24h | 24h change | percent change 24h | price change 24h: "has a 24-hour change of {amount}"
  circulating supply: "has a circulating supply of {amount}"
  maximum supply: "has a maximum supply of {amount}"
  supply: "has a total supply of {amount}"
  all time high | ath: "has an all-time high of {amount}"
  block time: "has a block time of {amount}"
