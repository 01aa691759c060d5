version: 2
noun: holding
class: record
words: holding | position | portfolio holding | investment
signs: shares + cost basis | shares + market value | shares + purchase price | ticker + shares + weight | unrealized gain | shares + current price | shares + dividend yield | portfolio + weight + return | owner + security + quantity
subject: "{@owner}'s {@security} holding | the {@name} holding | the {@security} holding | the {@ticker} holding | holding {@id}"
frames:
  ticker | symbol: "({code})"
  owner | investor | client: "belongs to {name}"
  portfolio | account: "is held in {name}"
  shares: "consists of {number} shares"
  quantity | units: "consists of {number} units"
  asset class | asset type: "is classed as {term}"
  sector: "is in the {term} sector"
  purchase date | acquired | bought: "was bought on {date}"
  purchase price | buy price: "was bought at {amount}"
  average cost | average price: "has an average cost of {amount}"
  cost basis | book cost: "has a cost basis of {amount}"
  current price | price | last price: "is priced at {amount}"
  market value | value | current value: "is worth {amount}"
  unrealized gain: "has an unrealized gain of {amount}"
  gain: "has a gain of {amount}"
  return | total return: "has returned {amount}"
  weight | allocation | portfolio weight: "makes up {amount} of the portfolio"
  dividend yield: "has a dividend yield of {amount}"
  security | asset | stock | instrument: "is in {name}"
