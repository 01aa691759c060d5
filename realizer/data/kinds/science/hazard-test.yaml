version: 2
noun: test
class: record
words: radon test | asbestos sample | lead paint test
signs: friable | mitigation advised | surface + house built + reading
subject: "the test at {@home:value} | the test of the {@surface:quarter} | the test of {@surface:value} | the test"
frames:
  home: "took place at {value}"
  surface: "covered {value}"
  taken from | sampled from: "used a sample from the {term}"
  material: "covered {term}"
  house built: "covered a house built in {year}"
  date | day | datetime | timestamp: "took place on {date}"
  assessor | surveyor | analyst: "was carried out by {name}"
  exposure | exposure hours: "ran for {measure} | ran for {number} hours"
  result: "gave a result of {amount} | gave the result {quote}"
  reading: "gave a reading of {amount}"
  friable: "found friable material"
  peeling: "found peeling paint"
  mitigation advised | mitigation recommended: "led to a recommendation of mitigation"
  advice | recommendation: "came with the advice {quote}"
