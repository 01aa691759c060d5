version: 2
noun: keyword
class: record
words: keyword | search query | search term
signs: keyword + search volume | keyword + position
subject: "the keyword {@keyword:quote}"
frames:
  keyword | query | search term: "is {quote}"
  position | rank | average position | current rank | current position: "ranks at position {code}"
  previous rank | previous position: "previously ranked at position {code}"
  search volume | monthly searches: "has a search volume of {amount}"
  impressions: "drew {number} impressions"
  clicks: "drew {number} clicks"
  ctr: "has a click-through rate of {amount}"
  cpc: "costs {amount} a click"
  difficulty: "has a difficulty of {amount}"
  url | landing page: "leads to {code}"
  notes | note | comments | remarks: "has the note {quote}"
