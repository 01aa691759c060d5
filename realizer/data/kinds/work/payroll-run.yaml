version: 2
noun: payroll run
class: record
words: payroll run | pay run
signs: employees paid | pay date + total gross
subject: "payroll run {@id} | the payroll run"
frames:
  id | run id: "({code})"
  pay period | period: "covers {name}"
  employees paid | employees: "covers {number} employees"
  total gross | gross pay: "has gross pay of {amount}"
  total net | net pay: "has net pay of {amount}"
  pay date: "has a pay date of {date}"
