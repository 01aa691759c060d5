version: 2
noun: department
class: organization
words: department | division | business unit
signs: head + headcount | headcount + budget | head + cost center | headcount + open positions
subject: "the {@name} department | department {@id}"
frames:
  head | manager | director | lead | head of department: "is headed by {name}"
  company | organization | parent: "is part of {name}"
  location | office | site | city: "is based in {value}"
  building: "is in {name}"
  floor: "is on floor {code}"
  headcount | employees | staff | size: "has {number} employees"
  teams: "has {number} teams"
  open positions | vacancies | open roles: "has {number} open positions"
  annual budget: "has an annual budget of {amount}"
  budget: "has a budget of {amount}"
  spent | spend | expenses: "has spent {amount}"
  average salary: "has an average salary of {amount}"
  turnover rate | attrition rate | attrition: "has a turnover rate of {amount}"
  established | founded: "was established on {date}"
  cost center: "uses cost center {code}"
