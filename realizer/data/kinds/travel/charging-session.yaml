version: 2
noun: charging session
class: record
words: charging session | charge session | ev charging
signs: start soc + end soc | energy + connector + cost | energy + peak power | energy + station + duration | energy + vehicle + cost
subject: "the charging session at {@station} | charging session {@id} | the charging session"
frames:
  station | station name | charger | location | charger id: "took place at {name}"
  vehicle | car: "charged the {name}"
  driver | user: "was started by {name}"
  date | day | datetime | timestamp | when | started | started at: "took place on {date}"
  time | start time | start: "ran from {time} to {@end time:time} | began at {time} | began on {date}"
  end time | end | finish time: "ended at {time} | ended on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  energy | energy delivered | energy added | kwh | kwh delivered | kwh added: "delivered {measure} | delivered {number} kWh"
  connector | connector type | plug: "used a {code} connector"
  peak power | max power | power: "peaked at {amount}"
  start soc | start battery | start charge | soc start | battery start | start percent:
    type: percent
    say: "took the battery from {amount} to {@end soc:amount} | began at {amount}"
  end soc | end battery | end charge | soc end | battery end:
    type: percent
    say: "ended at {amount}"
  cost | total | price | total cost | amount | fee | charge: "cost {amount}"
  fast charge | fast charging: "was a fast charge"
  plugged in | plugged in min: "lasted {measure} | lasted {number} minutes"
  notes | note | comments | remarks: "has the note {quote}"
