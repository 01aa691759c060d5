version: 2
noun: request
class: record
words: leave request | leave | time off | pto request | absence | time off request
signs: employee + start date + days | employee + start date + reason | half day | employee + days + paid | start date + covered by | employee + days + approver | employee + days + remaining balance | employee + days + doctors note | employee + start date + end date + approver | employee + hours requested + reason | hours requested + pto balance | employee + pto balance + reason | days + pto balance
subject: "{@employee}'s leave request | leave request {@id}"
frames:
  employee | name | staff | requested by | staff member | requester: "was made by {name}"
  type | absence type | leave type:
    say:
      - when: type = vacation
        say: "is for vacation"
      - when: type = PTO
        say: "is for PTO"
      - "is for {adjective} leave"
      - "is for {term}"
  days | days requested | duration | working days | days absent: "covers {measure} | covers {number} days"
  date: "is for {date}"
  start date | from | from date | start | first day: "runs from {date} to {@end date:date} | starts on {date}"
  doctors note | doctor's note | sick note | medical certificate: "includes a doctor's note"
  end date | to | to date | end | last day: "ends on {date}"
  reason: "gives {quote} as the reason"
  paid: "is paid"
  half day: "is for a half day"
  submitted | submitted date | requested date | request date: "was submitted on {date}"
  approver | manager: "names {name} as the approver"
  approved by: "was approved by {name}"
  approved: "has been approved"
  covered by | cover | backup: "names {name} as cover"
  remaining balance | balance | days remaining | remaining days: "leaves a balance of {amount}"
  department: "was made in the {name} department"
  id: "(ID {code})"
  hours requested | hours | pto hours: "covers {number} hours | covers {measure}"
  pto balance: "lists a PTO balance of {amount} for the requester"
