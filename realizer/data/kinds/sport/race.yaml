version: 2
noun: race
class: event
words: race | marathon | road race | triathlon
signs: distance + entry fee | distance + finishers | distance + course record | circuit + laps | distance + winning time | distance + participants + date | course record | winning time | finishers | pole position | circuit + winner
subject: "{@name}"
dated by: date
frames:
  distance | length: "{measure} {kind} | covers {measure}"
  type | discipline: "is {noun}"
  city | location: "{kind} in {value} | takes place in {value}"
  circuit | track | course | venue: "takes place at {value}"
  date | day | scheduled date | datetime | scheduled for: "takes place on {date}[ at {@time:time}] | takes place on {name}"
  time | start time: "runs from {time} to {@end time:time} | starts at {time} | starts on {date}"
  end time | finish time: "ends at {time} | ends on {date}"
  laps: "has {number} laps"
  terrain | surface: "has a {term} surface"
  elevation gain: "has an elevation gain of {amount}"
  participants | entrants | starters: "has {number} participants"
  runners: "has {number} runners"
  finishers: "had {number} finishers"
  pole position | pole: "had {name} on pole"
  winner: "was won by {name}[ in {@winning time:name}]"
  winning time:
    say:
      - "had a winning time of {name}"
    type: text
  fastest lap: "'s fastest lap was {name}"
  course record:
    say:
      - "has a course record of {name}"
    type: text
  entry fee | registration fee: "costs {amount} to enter"
  fee: "costs {amount} to enter"
  prize money | purse: "offers {amount} in prize money"
  organizer: "is organized by {value}"
  year: "{year} {kind} | dates from {date}"
  chip timed: "is chip-timed"
