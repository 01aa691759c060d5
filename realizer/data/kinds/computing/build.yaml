version: 2
noun: build
class: record
words: build | pipeline run | ci run | workflow run | test run | run
signs: branch + duration + commit | tests passed + tests failed | pipeline + branch | branch + triggered by + duration | coverage + tests passed
subject: "build {@id} | {@name}"
frames:
  pipeline | workflow | job: "is a run of the {code} pipeline"
  project | repository | repo: "belongs to {name}"
  branch | ref: "ran on the {code} branch"
  commit | commit sha | sha | commit hash:
    type: code
    say:
      - "built commit {code}"
  triggered by | author | user | actor: "was triggered by {name}"
  trigger | event: "was triggered by {noun}"
  started | started at | start time | date | timestamp: "started on {date} | started at {time}"
  finished | finished at | end time: "finished on {date} | finished at {time}"
  runner | agent: "ran on {code}"
  duration | time taken | elapsed: "took {measure} | had a duration of {amount}"
  tests | tests run: "ran {number} tests"
  tests passed | passed: "had {number} passing tests | passed"
  tests failed | failed | failures: "had {number} failing tests | failed"
  tests skipped | skipped: "had {number} skipped tests"
  warnings: "had {number} warnings"
  coverage | code coverage | test coverage: "reached {amount} coverage"
  artifact size: "produced a {measure} artifact"
  result | conclusion | outcome:
    say:
      - when: result = success
        say: "succeeded"
      - when: result = failure
        say: "failed"
      - when: result = failed
        say: "failed"
      - when: result = passed
        say: "passed"
      - "had the result {quote}"
