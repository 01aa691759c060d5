version: 2
noun: member
class: person
words: member | membership | gym member | club member
signs: membership type + join date | membership type + renewal date | membership type + monthly fee | member since + dues | membership type + expiry date | membership type + visits | membership type + member since | locker + trainer | dues paid | membership type + last visit | membership type + trainer
subject: "{@name} | member {@id}"
frames:
  id | membership number | membership id | card number: "(member ID {code})"
  age: "{count}-year-old {kind} | is {number} years old | is {measure} old"
  club | gym | branch | home club | chapter: "{kind} of {value} | belongs to {value}"
  membership type | membership | plan | tier | membership level: "has a {name} membership"
  level: "has a {name} membership"
  join date | joined | signup date: "joined on {date}"
  start date: "joined on {date}"
  member since: "has been a member since {date}"
  monthly fee | monthly dues: "pays {amount} a month"
  annual fee | annual dues | yearly fee: "pays {amount} a year"
  dues | fee: "has dues of {amount}"
  dues paid: "has paid"
  paid: "has paid"
  trainer | personal trainer: "trains with {name}"
  locker | locker number: "has locker {code}"
  visits | check ins: "has made {number} visits"
  last visit | last check in: "last visited on {date}"
  renewal date | renews: "is due to renew on {date}"
  expiry date | expires | expiration date: "has a membership valid until {date}"
  end date: "has a membership valid until {date}"
  auto renew | auto renewal: "has automatic renewal"
  active: "is active"
  visits this month | monthly visits | check ins this month: "has visited {number} times this month"
  frozen | on hold | paused: "has a frozen membership"
  waiver signed: "has signed the waiver"
  classes attended: "has attended {number} classes"
