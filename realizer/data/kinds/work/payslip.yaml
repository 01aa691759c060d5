version: 2
noun: payslip
class: record
words: payslip | paycheck | payroll | pay stub
signs: gross pay + net pay | employee + net pay | pay period + gross pay | gross pay | net pay + base pay | net pay + tax | base pay + allowances | base pay + overtime pay + pension
subject: "{@employee}'s payslip | payslip {@id}"
frames:
  employee | name | staff | staff name | staff member | employee name: "is for {name}"
  pay period | period | month: "covers {name}"
  hours | hours worked: "covers {number} hours | covers {measure}"
  overtime hours: "covers {number} hours of overtime | covers {measure} of overtime"
  base pay | basic pay | base salary | basic salary | basic: "shows base pay of {amount}"
  tips:
    type: money
    say: "shows {amount} in tips"
  commission: "shows {amount} in commission"
  hourly rate: "shows an hourly rate of {amount}"
  overtime pay | overtime: "shows overtime pay of {amount}"
  bonus: "shows a bonus of {amount}"
  allowances: "shows allowances of {amount}"
  gross pay | gross | gross salary | gross earnings: "shows gross pay of {amount}"
  tax | tax withheld | income tax:
    type: money
    say: "shows tax of {amount}"
  pension | retirement | retirement contribution | pension deduction | pension contribution: "shows a retirement contribution of {amount}"
  deductions:
    type: money
    say: "shows deductions of {amount}"
  net pay | net | take home pay | net salary: "shows net pay of {amount}"
  pay date | payment date | date | paid on: "is dated {date}"
  payment method: "is paid by {term}"
  id: "(ID {code})"
  direct deposit: "is paid by direct deposit"
  period end | pay period end: "is for the period ending {date}"
  department | dept: "lists the department as {name}"
  job title | position | role: "lists the job title as {name}"
  regular hours: "covers {number} regular hours | covers {measure} of regular time"
  rate | pay rate: "shows a pay rate of {amount}"
  federal tax | federal withholding: {type: money, say: "shows federal tax of {amount}"}
  state tax | state withholding: {type: money, say: "shows state tax of {amount}"}
  fica: {type: money, say: "shows {amount} in FICA"}
  national insurance: {type: money, say: "shows {amount} in National Insurance"}
  other deductions: {type: money, say: "shows other deductions of {amount}"}
  total deductions: {type: money, say: "shows total deductions of {amount}"}
  social security: {type: money, say: "shows {amount} in Social Security"}
  medicare: {type: money, say: "shows {amount} in Medicare"}
  health insurance: {type: money, say: "shows {amount} for health insurance"}
