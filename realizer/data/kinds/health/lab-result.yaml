version: 2
noun: test
class: record
words: lab result | lab test | blood test | medical test | laboratory result
signs: test + reference range | patient + test + result | test + result + specimen | test + result + flag | test + result + ordered by | reference range | test + result + lab | test + fasting | test + patient | hemoglobin + wbc | ldl + hdl | tsh | test + organism | wbc + platelets | cholesterol + triglycerides | creatinine + egfr
subject: "{@patient}'s {@test:term} test | the {@test:term} test | {@patient}'s test | test {@id}"
frames:
  id | code | reference | sample id | specimen id | accession number: "(ID {code})"
  test | test type | analyte | panel | test name: "measured {term}"
  patient: "was done for {name}"
  patient id: "was done for patient {code}"
  result | value | result value | level: "had a result of {amount} | came back {adjective} | had a result of {name}"
  previous result | prior result: "follows a previous result of {amount}"
  organism: "identified {name}"
  sensitive to | susceptible to: "showed sensitivity to {term}"
  resistant to: "showed resistance to {term}"
  hemoglobin | haemoglobin | hgb: "showed a hemoglobin level of {amount}"
  hematocrit | hct: "showed a hematocrit of {amount}"
  wbc | white blood cells | white cell count: "showed a white cell count of {amount}"
  rbc | red blood cells: "showed a red cell count of {amount}"
  platelets | plt: "showed a platelet count of {amount}"
  cholesterol: "showed total cholesterol of {amount}"
  ldl | ldl cholesterol: "showed LDL of {amount}"
  hdl | hdl cholesterol: "showed HDL of {amount}"
  triglycerides: "showed triglycerides of {amount}"
  glucose: "showed a glucose level of {amount}"
  hba1c | a1c: "showed an HbA1c of {amount}"
  creatinine: "showed a creatinine level of {amount}"
  egfr: "showed an eGFR of {amount}"
  tsh: "showed a TSH level of {amount}"
  free t4: "showed a free T4 level of {amount}"
  ferritin: "showed a ferritin level of {amount}"
  crp: "showed a CRP level of {amount}"
  reference range | normal range | ref range | reference interval: "had a reference range of {name}"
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
  turnaround | turnaround time: "had a turnaround of {amount}"
  repeat in: "should be repeated in {measure}"
