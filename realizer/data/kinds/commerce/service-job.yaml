version: 2
noun: job
class: record
words: service job | cleaning job | car wash | lawn care | service call | house cleaning | call out | callout
signs: client + worker + service | client + cleaner | client + crew + service | client + package + vehicle | client + worker + address | client + address + service | address + worker + service | address + service + material | address + callout fee | client + blockage | vehicle + package + add ons | address + stumps | room + fitter | address + service + price | client + area + surface | address + fitter | room + worker + rolls | client + zones + price | address + snowfall
subject: "the job for {@client} | the job at {@address} | the job on the {@vehicle} | the job in the {@room:term} | job {@id}"
dated by: date
frames:
  client | customer | homeowner | householder: "is for {name}"
  address | property | premises | job address | service address | house | cottage | job site | residence | driveway: "is at {name}"
  vehicle | car: "is on the {name}"
  service | job | job type | services | work type | service type: "covers {term}"
  tasks | work | work required: "covers {quote}"
  package: "is for the {name} package"
  add ons | extras: "includes {term}"
  room | rooms: "covers {number} rooms | covers the {term}"
  area | surface area: "covers {measure}"
  stumps: "covers {number} stumps"
  windows | panes: "covers {number} windows"
  blockage: "concerns a blockage of {term}"
  cause: "was made necessary by {nouns}"
  method: "is done by {term}"
  material | materials used | carpet | flooring: "uses {term}"
  underlay: "includes {term} underlay | includes underlay"
  date | day | datetime | scheduled | scheduled for | scheduled date | visit date: "takes place on {date}"
  called at | call time: "was called in at {time}"
  time | start time | start: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | end: "ends at {time} | ends on {date}"
  slot | time slot: "is in the {code} slot"
  duration | time taken | time on site: "takes {measure}"
  minutes: "takes {measure} | takes {number} minutes"
  hours: "takes {number} hours"
  days: "takes {number} days"
  weeks: "takes {number} weeks"
  worker | technician | tech | attendant | assigned to | plumber | electrician | locksmith | roofer | decorator | handyman | landscaper | tradesman | operative | contractor | painter | pruner | done by: "is handled by {name}"
  surface: "is on the {term}"
  square feet: "covers {number} square feet"
  rolls: "uses {number} rolls"
  zones: "covers {number} zones"
  snowfall: "follows {measure} of snow"
  cleaner | window cleaner | housekeeper: "is handled by {name}"
  fitter | installer | fitters: "is handled by {number} fitters | is handled by {name}"
  crew | crew size: "is handled by a crew of {number} | is handled by crew {numeral} | is handled by {name}"
  van loads | loads: "fills {number} loads"
  sealed after | sealed: "includes sealing"
  mounted on: "involves mounting on the {term}"
  frequency: "repeats {term}"
  rate | hourly rate:
    type: money
    say: "is charged at a rate of {amount}"
  callout fee | call out charge | trip charge:
    type: money
    say: "carries a call-out fee of {amount}"
  price | cost | fee | total | amount | charge | charged | bill | billed | invoice total | total cost | total price:
    type: money
    say: "costs {amount}"
  deposit | deposit paid: "has a deposit of {amount} | is secured by a deposit"
  paid | payment received | prepaid: "has been paid for | cost {amount}"
  payment method | paid with | payment: "was paid for by {term}"
  keys supplied | keys cut: "includes {number} keys"
  camera survey: "includes a camera survey"
  uplift old | remove old | old removed: "includes removal of the old material"
  haul away | haul chips | waste removed | debris removed: "includes waste removal"
  wax: "includes waxing"
  pets at home | pets: "is at a home with pets"
  supplies provided: "comes with supplies"
  completed: "was completed on {date} | has been completed"
  invoiced: "has been invoiced"
  notes | note | comments | remarks: "has the note {quote}"
