version: 2
noun: build
class: record
words: build | pipeline run | ci run | workflow run | test run | run
signs: branch + duration + commit | tests passed + tests failed | pipeline + branch | branch + triggered by + duration | coverage + tests passed | failed step | compiler + configuration | project + trigger + stages completed | runner + tests
subject: "build {@id} | {@name} | the {@pipeline:code} build | the {@project:code} build | the {@suite} run"
frames:
  pipeline | workflow | job: "ran in the {code} pipeline"
  configuration | build type: "used the {code} configuration"
  compiler: "used {name}"
  targets: "targeted {code}"
  browser: "ran in {name}"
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
  queued | queue time: "was queued for {measure}"
  cache hit: "hit the cache"
  stages completed: "completed {number} stages"
  stages: "had {number} stages"
  failed step | failed stage: "failed at the {code} step"
  error | error message: "reported the error {quote}"
  retries | retry count: "had {number} retry attempts"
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
  suite | test suite: "ran the {name} suite"
