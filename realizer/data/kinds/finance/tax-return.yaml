version: 2
noun: tax return
class: record
words: tax return | tax filing | return
signs: filing status | taxable income | taxpayer + tax year
subject: "{@taxpayer}'s {@tax year} tax return | {@taxpayer}'s tax return | tax return {@id}"
frames:
  taxpayer | name | filer: "was filed by {name}"
  tax year | year:
    type: year
    say:
      - "covers {year}"
  filed | filed date | filing date | date filed: "was filed on {date} | has been filed"
  filing status: "has the filing status {quote}"
  form: "uses Form {code}"
  dependents: "claims {number} dependents"
  gross income | income: "reports income of {amount}"
  adjusted gross income | agi: "reports adjusted gross income of {amount}"
  deductions: "reports deductions of {amount}"
  taxable income: "reports taxable income of {amount}"
  credits | tax credits: "claims {amount} in credits"
  tax | tax liability: "shows tax of {amount}"
  tax paid | tax withheld | withheld: "shows {amount} already paid"
  tax owed | tax due | balance due | amount owed: "shows {amount} owed"
  refund | refund amount | refund due: "shows a refund of {amount}"
  effective rate | effective tax rate: "has an effective rate of {amount}"
  preparer: "was prepared by {name}"
