version: 2
noun: company
class: organization
words: stock | equity | share | security
signs: ticker + pe ratio | ticker + dividend yield | ticker + exchange + sector | ticker + price + sector | ticker + price + exchange | ticker + price + volume | ticker + market cap + sector | eps + beta | pe ratio | price target | 52 week high
subject: "{@name} | {@company} | {@ticker}"
frames:
  company | issuer: "is listed as {name}"
  ticker | symbol | ticker symbol: "({code})"
  sector: "{kind} in the {term} sector | is in the {term} sector"
  industry: "is in the {term} industry"
  exchange | market | listed on: "trades on {value}"
  price | last price | current price | last: "trades at {amount}"
  previous close | last close: "last closed at {amount}"
  change | price change | day change: "has a price change of {amount}"
  change percent | percent change: "has a price change of {amount}"
  market cap | market capitalization: "has a market cap of {amount}"
  pe ratio | pe | p e | p e ratio | price to earnings: "has a P/E ratio of {number}"
  eps | earnings per share: "has earnings per share of {amount}"
  dividend yield | yield: "has a dividend yield of {amount}"
  dividend | dividend per share | pays dividend: "pays a dividend of {amount} | pays a dividend"
  beta: "has a beta of {amount}"
  volume: "has a trading volume of {amount}"
  52 week high | week 52 high | high 52w | year high: "has a 52-week high of {amount}"
  52 week low | week 52 low | low 52w | year low: "has a 52-week low of {amount}"
  analyst rating | rating | recommendation: "is rated {quote} by analysts"
  price target | target price: "has a price target of {amount}"
