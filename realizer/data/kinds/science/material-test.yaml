version: 2
noun: test
class: record
words: material test
signs: sample id + test + result + passed
subject: "the test of sample {@sample id:code}"
frames:
  sample id: "used sample {code}"
  test: "measured {term}"
  result: "gave a result of {amount} | gave the result {quote}"
  passed: "ended in a pass"
