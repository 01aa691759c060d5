version: 2
noun: time entry
class: record
words: timesheet | time entry | time log | work log
signs: employee + hours + project | hours + billable | employee + hours + overtime | employee + hours + date | hours + week starting | hours + week ending | hours + client + hourly rate | clock in + clock out | employee + days worked + hours | regular hours + overtime
subject: "{@employee}'s time entry | time entry {@id}"
headline:
  - "{@employee} logged {@hours:number} hours[ for {@project}][ for {@client}][ on {@date:date}][ in the week ending {@week ending:date}]"
  - "{@employee} clocked in at {@clock in:time}[ and out at {@clock out:time}][ on {@date:date}]"
frames:
  employee | name | user | worker | staff | consultant | temp | contractor: "was logged by {name}"
  hours | hours worked | hours logged: "covers {number} hours | covers {measure}"
  regular hours | standard hours: "includes {number} regular hours | includes {measure} of regular time"
  days worked: "covers {number} days | covers {measure}"
  agency: "goes through {name}"
  late: "is marked late"
  submitted late: "was submitted late"
  project: "is for {name}"
  date | work date | day: "is dated {date}"
  week ending: "covers the week ending {date}"
  week starting | week of: "covers the week starting {date}"
  client | customer: "is for the client {name}"
  task | activity: "covers {term}"
  clock in | time in: "starts at {time}"
  clock out | time out: "ends at {time}"
  start time: "runs from {time} to {@end time:time} | starts at {time}"
  end time: "ends at {time}"
  break min: "includes a {count}-minute break"
  break: "includes a {measure} break"
  overtime | overtime hours: "includes {measure} of overtime | includes {number} hours of overtime | includes overtime"
  billable: "is billable"
  hourly rate: "has a rate of {amount} an hour"
  rate | billing rate: "has a rate of {amount}"
  amount | total: "comes to {amount}"
  approved by | approver: "was approved by {name}"
  approved: "has been approved"
  id | entry id: "(ID {code})"
  site | job site: "is for work at {name}"
  badge id | badge | badge number | badge no: {type: code, say: "was logged with badge {code}"}
  employee id | staff id | employee number: {type: code, say: "was logged under employee ID {code}"}
