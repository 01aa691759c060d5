version: 2
noun: visit
class: record
words: maintenance visit | boiler service | tune up | chimney sweep | septic pumping | pest treatment | piano tuning
signs: address + engineer + make | address + sweep | address + swept | address + pumped | pest + technician | pest + bait stations | client + piano | client + furnace age | client + technician + filter size | address + technician + filter replaced | address + serviced | client + serviced | address + engineer + pressure | address + sludge depth
subject: "the visit to {@address} | the visit to {@client}"
frames:
  address | property | premises | site | home | house: "was to {name}"
  client | customer | homeowner | householder: "was for {name}"
  date | visit date | service date: "took place on {date}"
  serviced | serviced on: "included a service on {date} | included a service"
  swept | swept on: "included a sweep on {date}"
  pumped | pumped on | emptied on: "included a pump-out on {date}"
  engineer | gas engineer: "was made by {name}"
  technician | tech | serviced by | tuner | exterminator: "was made by {name}"
  sweep: "was made by {name}"
  appliance | system | boiler | furnace: "concerned the {term}"
  make | manufacturer: "concerned equipment made by {name}"
  piano: "concerned the {name} piano"
  furnace age | boiler age | system age | unit age: "concerned a unit aged {measure}"
  tank | tank size | tank capacity: "concerned a {measure} tank"
  pest | pests | target pest: "targeted {term}"
  treatment | product used | chemical used: "involved {term}"
  work done | work performed | work carried out: "covered {quote}"
  bait stations: "involved {number} bait stations"
  traps set: "involved {number} traps"
  activity level | infestation level: "found {term} activity"
  pressure: "recorded a pressure of {amount}"
  co | carbon monoxide: "recorded a carbon monoxide level of {amount}"
  sludge depth: "recorded a sludge depth of {amount}"
  pitch: "recorded a pitch of {measure}"
  filter size: "recorded a filter size of {code}"
  smoke test:
    say:
      - {when: smoke test = pass, say: "included a successful smoke test"}
      - "included a smoke test with the result {quote}"
      - "included a smoke test"
  safe to use: "found the equipment safe to use"
  leak found | leaks found: "found {number} leaks | found a leak"
  filter replaced | filter changed: "included a filter change"
  nest removed: "included the removal of a nest"
  parts replaced | part replaced: "included replacement of the {term}"
  duration | time taken | time spent: "took {measure}"
  minutes | mins: "took {measure} | took {number} minutes"
  hours: "took {measure} | took {number} hours"
  price | cost | fee | total | amount | charge | charged:
    type: money
    say: "cost {amount}"
  last tuned: "followed a tuning on {date}"
  last serviced | last service: "followed a service on {date}"
  follow up date | follow up | next visit | next service | next due: "'s follow-up is due on {date} | 's follow-up is due in {measure} | needs a follow-up"
  notes | note | comments | remarks: "has the note {quote}"
