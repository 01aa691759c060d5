version: 2
noun: fund
class: product
words: fund | etf | mutual fund | investment fund | index fund
signs: expense ratio | nav + aum | aum + inception date | benchmark + aum | nav + ytd return | management fee + minimum investment | nav | ytd return
subject: "{@name}"
frames:
  ticker | symbol: "({code})"
  asset class | category | strategy: "{term} {kind} | is in the {term} category"
  provider | issuer | family | company: "{kind} from {name} | is offered by {name}"
  manager | portfolio manager: "is managed by {name}"
  inception date | inception | launched | launch date: "was launched on {date}"
  benchmark | index: "is benchmarked against the {name}"
  tracks: "tracks the {name}"
  distribution | distribution frequency: "makes {term} distributions"
  accumulating: "is accumulating"
  domicile: "is domiciled in {value}"
  performance fee: "has a performance fee of {amount}"
  lock up: "has a lock-up of {amount}"
  morningstar rating: "has a Morningstar rating of {amount}"
  aum | assets under management | net assets | assets | size: "has {amount} in assets"
  nav | net asset value: "has a net asset value of {amount}"
  expense ratio | ter: "has an expense ratio of {amount}"
  management fee: "has a management fee of {amount}"
  holdings: "has {number} holdings | holds {name}"
  top holding: "'s top holding is {name}"
  yield | dividend yield: "yields {amount}"
  ytd return | return ytd: "has a year-to-date return of {amount}"
  one year return | 1 year return | return 1y | return 1yr | 1y return: "has returned {amount} over one year"
  three year return | 3 year return | return 3y: "has a three-year return of {amount}"
  five year return | 5 year return | return 5y: "has a five-year return of {amount}"
  risk | risk level | risk rating: "has a risk rating of {number} | carries {term} risk"
  minimum investment: "requires a minimum investment of {amount}"
