version: 2
noun: bag
class: record
words: baggage | luggage | checked bag | bag tag
signs: passenger + flight + weight | bag tag + passenger | bag description + last seen
subject: "{@passenger}'s bag | bag {@tag}"
frames:
  tag | tag number | bag tag:
    type: code
    say: "(tag {code})"
  passenger: "belongs to {name}"
  flight | flight number: "is checked on flight {code}[ to {@destination:value}]"
  destination: "is bound for {value}"
  color: "is {term}"
  weight: "weighs {amount}"
  fragile: "is marked as fragile"
  oversize: "is oversize"
  last seen | last scanned at | last seen at: "was last seen at {value}"
  bag description: "is a {term}"
  found: "has been found"
  fee: "carries a fee of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
