version: 2
noun: test
class: record
words: lab result | lab test | blood test | medical test | laboratory result
signs: test + reference range | patient + test + result | test + result + specimen | test + result + flag | test + result + ordered by | reference range | test + result + lab | test + fasting | test + patient
subject: "{@patient}'s {@test:term} test | the {@test:term} test | test {@id}"
frames:
  id | code | reference: "(ID {code})"
  test | test type | analyte | panel: "measured {term}"
  patient: "was done for {name}"
  result | value | result value | level: "had a result of {amount} | came back {adjective} | had a result of {name}"
  reference range | normal range | ref range | reference interval: "has a reference range of {name}"
  flag | interpretation | abnormal flag:
    say:
      - "was flagged as {term}"
    values: {"H": "high", "L": "low", "N": "normal", "A": "abnormal"}
  abnormal: "was abnormal"
  specimen | sample type | specimen type: "used a {term} sample"
  fasting: "was done after fasting"
  ordered by | doctor | physician | ordering physician: "was ordered by {name}"
  lab | laboratory: "was performed by {value}"
  date | test date: "was performed on {date}"
  collected | collection date | sample date: "used a sample collected on {date}"
  reported | result date | report date: "was reported on {date}"
