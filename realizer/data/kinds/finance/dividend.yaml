version: 2
noun: dividend
class: record
words: dividend | dividend payment
signs: ex date | dividend per share + pay date
subject: "the {@ticker:code} dividend | the {@company} dividend"
frames:
  ticker | symbol: "is paid on {code}"
  company: "is paid by {name}"
  dividend per share | amount per share | per share:
    type: money
    say: "is {amount} a share"
  shares | shares held: "is paid on {number} shares"
  total | amount | total paid: "comes to {amount}"
  ex date | ex dividend date: "has an ex-dividend date of {date}"
  record date: "has a record date of {date}"
  pay date | payment date: "is payable on {date}"
  frequency: "is paid {term}"
  yield: "gives a yield of {amount}"
  reinvested | drip: "is reinvested"
  tax withheld: "has {amount} withheld for tax"
  qualified: "is a qualified dividend"
  notes | note | comments | remarks: "has the note {quote}"
