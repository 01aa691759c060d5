version: 2
noun: award
class: record
words: award | prize
signs: category + winner + year | recipient + presented by | winner + ceremony | laureate | winner + work | winner + presented by | category + nominees
subject: "the {@year} {@name} | {@name}"
frames:
  winner | awarded to: "went to {name}[ for {@work}]"
  recipient: "went to {name}[ for {@work}]"
  laureate: "went to {name}"
  category | field: "was given in the {name} category"
  work | winning work: "was given for {name}"
  year: "was given on {date}"
  date | ceremony date: "was presented on {date}"
  presented by | awarded by: "was presented by {value}"
  organization: "was presented by {value}"
  ceremony: "was presented at the {name}"
  venue | location: "was presented at {value}"
  nominees: "had {number} nominees | had {name} as nominees"
  prize money | amount | prize amount: "came with {amount}"
  motivation | citation: "has the citation {quote}"
