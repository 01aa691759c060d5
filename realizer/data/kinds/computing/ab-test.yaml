version: 2
noun: test
class: record
words: ab test | a b test | split test
signs: variant + conversion rate | variant + conversions | lift + p value | control rate
subject: "the experiment {@name:quote} | test {@id}"
frames:
  name | experiment | experiment name | test name: "is called {quote}"
  variant | variation: "covers variant {code}"
  variants: "compares {number} variants | compares {name}"
  metric | primary metric: "measures {term}"
  start date | started: "started on {date}"
  end date | ended: "ended on {date}"
  visitors | users | sample size | participants: "reached {number} users"
  conversions: "recorded {number} conversions"
  conversion rate: "had a conversion rate of {amount}"
  control rate | control conversion | control conversion rate: "had a control rate of {amount}"
  variant rate | variant conversion | variant conversion rate: "had a variant rate of {amount}"
  lift | uplift: "showed a lift of {amount}"
  p value: "had a p-value of {code}"
  confidence: "reached {amount} confidence"
  significant | statistically significant: "is statistically significant"
  winner: "was won by {quote}"
  owner: "is run by {name}"
  notes | note | comments | remarks: "has the note {quote}"
