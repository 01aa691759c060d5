version: 2
noun: variety
class: record
words: seed packet | seeds | seed
signs: germination rate | sowing depth | seeds per packet
subject: "{@variety} | {@name}"
frames:
  variety | cultivar: "is called {name}"
  crop | plant | vegetable: "{kind} of {term} | is a variety of {term}"
  heirloom: "is an heirloom"
  supplier | seed company: "comes from {name}"
  seeds per packet | seed count: "comes in packets of {number} seeds"
  sowing depth | planting depth: "is sown at a depth of {amount}"
  spacing: "needs a spacing of {amount}"
  sown | sow date: "was sown on {date}"
  days to germination: "germinates in {number} days"
  germination rate: "has a germination rate of {amount}"
  days to maturity: "matures in {number} days"
  organic: "is organic"
  sow | sow in | sowing time: "is sown in {name}"
  spacing in: "needs a spacing of {number} inches | needs a spacing of {measure}"
  price | cost | fee | total | amount: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
