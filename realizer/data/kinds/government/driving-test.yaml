version: 2
noun: candidate
class: person
words: driving test
signs: candidate + minor faults | candidate + serious faults
subject: "{@candidate}"
frames:
  candidate | learner: "is called {name}"
  test center | center: "took the test at {value}[ on {@test date:date}]"
  test date: "took the test on {date}"
  examiner: "was examined by {name}"
  attempt: "was on attempt {count}"
  minor faults | driving faults: "made {number} minor faults"
  serious faults | major faults: "made {number} serious faults"
  dangerous faults: "made {number} dangerous faults"
  passed: "passed"
