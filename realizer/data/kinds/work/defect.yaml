version: 2
noun: defect
class: record
words: nonconformance | quality defect
signs: part + disposition | detected at + affected units
subject: "the defect in the {@part:term} | defect {@id}"
frames:
  part | component: "was found in the {term}"
  type | defect type: "is {noun}"
  detected at | found at: "was detected at {term} | was detected on {date}"
  affected units | units affected: "affects {number} units"
  disposition: "has the disposition {quote}"
