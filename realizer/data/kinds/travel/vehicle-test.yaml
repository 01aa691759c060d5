version: 2
noun: test
class: record
words: mot test | roadworthiness test | emissions test
signs: advisories + result | advisories + vehicle
subject: "the test of {@vehicle} | the test"
frames:
  vehicle | registration: "covered {name}"
  test date: "took place on {date}"
  result | outcome | verdict | overall result | test result:
    - {when: result = pass, say: "ended in a pass"}
    - {when: result = passed, say: "ended in a pass"}
    - {when: result = fail, say: "ended in a fail"}
    - {when: result = failed, say: "ended in a fail"}
    - "gave a result of {amount} | had the result {quote}"
  mileage: "recorded a mileage of {amount}"
  advisories: "produced {number} advisories | produced an advisory for {nouns}"
  expiry date: "is valid until {date}"
