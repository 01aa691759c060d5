version: 2
noun: match
class: event
words: team fixture
signs: team + opponent + kickoff | team + opponent + venue + date
dated by: date
subject: "the match between {@team} and {@opponent}"
headline:
  - "{@team} plays {@opponent}[ at {@venue:value}][ on {@date:date}][ at {@kickoff:time}]"
frames:
  team: "involves {name}"
  opponent: "is against {name}"
  venue: "is played at {value}"
  date: "is played on {date}"
  kickoff | kick off:
    type: time
    say: "starts at {time}"
