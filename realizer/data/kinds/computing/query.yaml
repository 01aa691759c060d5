version: 2
noun: query
class: record
words: query | sql query
signs: rows scanned
subject: "the {@name:code} query | query {@id}"
frames:
  rows scanned: "scanned {number} rows"
  rows returned: "returned {number} rows"
  execution time | duration: "took {measure}"
  execution ms: "took {number} ms | took {measure}"
  used index: "used an index"
