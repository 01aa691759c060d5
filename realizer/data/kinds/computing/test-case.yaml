version: 2
noun: test
class: record
words: test case
signs: suite + flaky | suite + automated | flaky + last result | expected + actual + result
subject: "the test {@name:quote} | test {@id}"
frames:
  suite | test suite: "is in the {name} suite"
  automated: "is automated"
  flaky: "is flaky"
  runtime | duration: "takes {measure}"
  last run: "last ran on {date}"
  last result:
    say:
      - {when: last result = failed, say: "failed its last run"}
      - {when: last result = passed, say: "passed its last run"}
      - "last had the result {quote}"
  feature | module: "covers {name}"
  expected | expected result: "'s expected result is {quote}"
  actual | actual result: "'s actual result is {quote}"
  result | outcome: "has the outcome {quote}"
  tester | tested by: "was run by {name}"
