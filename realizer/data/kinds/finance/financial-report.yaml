version: 2
noun: company
class: organization
words: earnings | financial report | financials | income statement | quarterly results
signs: period + revenue + net income | revenue + eps + period | revenue + expenses + period | revenue + ebitda | revenue + gross margin | assets + liabilities | ebitda | operating income + operating margin | free cash flow | revenue + net income + eps
subject: "{@company} | {@name}"
frames:
  company | entity: "is listed as {name}"
  ticker | symbol: "({code})"
  revenue | sales | net sales | turnover: "reported revenue of {amount}[ for {@period}]"
  period | quarter | fiscal quarter | fiscal year | year | month: "reported results for {name}"
  cost of goods sold | cogs | cost of sales: "reported cost of sales of {amount}"
  gross profit: "reported gross profit of {amount}"
  expenses | costs: "reported expenses of {amount}"
  operating expenses | opex: "reported operating expenses of {amount}"
  operating income | operating profit: "reported operating income of {amount}"
  ebitda: "reported EBITDA of {amount}"
  net income | net profit: "reported net income of {amount}"
  profit: "reported a profit of {amount}"
  eps | earnings per share: "reported earnings per share of {amount}"
  gross margin: "had a gross margin of {amount}"
  operating margin: "had an operating margin of {amount}"
  net margin | profit margin: "had a net margin of {amount}"
  revenue growth | growth | yoy growth: "had revenue growth of {amount}"
  free cash flow: "had free cash flow of {amount}"
  cash: "held {amount} in cash"
  assets | total assets: "had assets of {amount}"
  liabilities | total liabilities: "had liabilities of {amount}"
  equity | shareholders equity | total equity: "had equity of {amount}"
  as at | as of | balance sheet date: "reported its position as of {date}"
  audited: "has audited figures"
  debt: "had debt of {amount}"
  report date | date: "published results on {date}"
