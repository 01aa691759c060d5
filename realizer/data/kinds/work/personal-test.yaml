version: 2
noun: test
class: record
words: theory test | drug test | aptitude test
signs: person + test + result + date | person + test + result + score
subject: "{@person}'s {@test:term} | {@person}'s test"
headline:
  - "{@person} took the test {@test:quote}[ on {@date:date}]"
frames:
  person | employee | candidate | trainee | applicant: "was taken by {name}"
  test: "was {quote}"
  date: "was taken on {date}"
  score: "gave a score of {amount}"
  result | outcome | verdict | overall result | test result:
    - {when: result = pass, say: "ended in a pass"}
    - {when: result = passed, say: "ended in a pass"}
    - {when: result = fail, say: "ended in a fail"}
    - {when: result = failed, say: "ended in a fail"}
    - "gave a result of {amount} | had the result {quote}"
