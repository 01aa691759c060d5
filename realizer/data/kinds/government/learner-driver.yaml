version: 2
noun: learner driver
class: person
words: learner driver
signs: learner + theory passed | learner + lessons taken + test date | theory passed + lessons taken
subject: "{@learner} | {@name}"
frames:
  learner | pupil | student: "is called {name}"
  instructor: "is taught by {name}"
  lessons taken | lessons | lessons completed: "has taken {number} lessons"
  theory passed | theory test passed | passed theory: "passed the theory test on {date} | has passed the theory test"
  test date | practical test date: "has a test date of {date}"
  test center | test centre: "'s test center is {name}"
