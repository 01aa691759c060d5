version: 2
noun: application
class: record
words: spray record | pesticide application | fertilizer application
signs: field + product + applicator | product + target pest | field + application rate
subject: "the application of {@product}"
frames:
  product | chemical | pesticide | fertilizer: "used {name}"
  field | block: "covered {name}"
  crop: "treated {term}"
  date | applied | applied on: "took place on {date}"
  applicator | applied by | operator: "was made by {name}"
  target pest | pest | target: "targeted {term}"
  application rate | rate: "used a rate of {amount}"
  area | area treated: "covered {amount}"
  wind speed | wind: "took place in winds of {amount}"
  reentry interval | reentry: "has a re-entry interval of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
