version: 2
noun: import
class: record
words: import job | etl job
signs: rows imported | rows read + rows rejected
subject: "the import of {@source file:code} | import {@id}"
frames:
  source file | file: "used {code}"
  run by: "was run by {name}"
  rows read | rows processed: "covered {number} rows"
  rows imported | rows loaded | rows inserted: "loaded {number} rows"
  rows rejected | rows failed: "rejected {number} rows"
  rows skipped: "skipped {number} rows"
  duration: "took {measure}"
