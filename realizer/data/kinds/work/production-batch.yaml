version: 2
noun: batch
class: record
words: batch | production run | lot | production order
signs: product + units produced | units produced + defects | product + line + yield | line + shift + defects | target + completed quantity | target + work center
subject: "batch {@id}"
frames:
  product | item | part: "is a run of {name}"
  production date | date | manufactured | manufacture date | produced on: "was produced on {date}"
  plant | factory | facility | site: "was produced at {name}"
  line | production line: "was produced on line {code}"
  shift: "was made during shift {number} | was made during the {term} shift"
  machine: "was run on {name}"
  operator: "was run by {name}"
  supervisor: "was supervised by {name}"
  target | planned quantity: "had a target of {amount}"
  completed quantity: "has {number} units completed"
  work center: "is assigned to {name}"
  units produced | produced | output: "yielded {number} units | yielded {measure}"
  quantity | size | units: "consists of {number} units | consists of {measure}"
  rejects | rejected | units rejected | rejected units: "had {number} rejects"
  defective units: "had {number} defective units"
  defects: "had {number} defects"
  defect rate: "had a defect rate of {amount}"
  scrap rate: "had a scrap rate of {amount}"
  yield: "had a yield of {amount}"
  duration | run time: "took {measure}"
  downtime: "had {measure} of downtime"
  qc passed | passed qc | quality check passed | qa passed | passed qa: "passed quality control"
  expiry date | expires | best before: "expires on {date}"
