version: 2
noun: company
class: organization
words: company | corporation | firm | startup | business
signs: industry + employees | industry + founded | ceo + revenue | ceo + founded | headquarters + revenue | founder + funding | industry + revenue | industry + valuation | headquarters + employees + founded | ceo + employees | funding + founded | industry + ceo
subject: "{@name}"
frames:
  ticker | symbol | stock symbol | ticker symbol: "({code})"
  public | publicly traded: "public {kind} | is a public company"
  industry | sector: "{term} {kind} | operates in the {term} industry"
  headquarters | hq | head office | city | location | based in: "{kind} based in {value} | has {number} locations | is based in {value}"
  country: "{kind} in {value} | is based in {value}"
  founded | founded year | year founded | founding date | founding year | established: "was founded on {date}"
  founder | founded by: "was founded by {name}"
  ceo | chief executive: "is led by CEO {name}"
  products: "offers {term}"
  employees | headcount | staff | team size | size: "has {number} employees"
  offices: "has {number} offices | has offices in {value}"
  stores | branches: "has {number} locations"
  customers: "has {number} customers | serves {name}"
  annual revenue: "has annual revenue of {amount}"
  revenue | turnover | sales: "has revenue of {amount}"
  profit | net profit: "has a profit of {amount}"
  net income: "has net income of {amount}"
  growth | revenue growth | growth rate: "has growth of {amount}"
  market cap | market capitalization | market value: "has a market cap of {amount}"
  valuation: "is valued at {amount}"
  funding | funding raised | raised | capital raised: "has raised {amount}"
  funding stage | stage | last round: "is at the {name} stage"
  investors: "is backed by {number} investors | is backed by {name}"
  exchange | stock exchange: "is listed on {value}"
  parent | parent company | parent organization: "is owned by {name}"
  profitable: "is profitable"
  account manager: "has {name} as its account manager"
