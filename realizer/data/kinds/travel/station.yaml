version: 2
noun: station
class: place
words: station | train station | subway station | bus station | railway station
signs: platforms + lines | platforms + daily passengers | step free access | platforms + opened | lines + fare zone | tracks + annual passengers | platforms + tracks | ticket office
subject: "{@name}"
frames:
  code: "({code})"
  address | street address: "is at {name}"
  neighborhood | neighbourhood | district | suburb: "{kind} in {value} | is in {value}"
  city | town | location | address locality: "{kind} in {value} | is in {value}"
  lines | served by | routes: "is served by {number} lines | is served by {name}"
  platforms: "has {number} platforms"
  tracks: "has {number} tracks"
  step free access | step free: "has step-free access"
  ticket office: "has a ticket office"
  parking | parking spaces: "has {number} parking spaces | has parking"
  bike parking | bike racks: "has {number} bike spaces | has bike parking"
  fare zone | zone: "is in zone {code}"
  opened | year opened | opening date: "opened on {date}"
  operator: "is operated by {name}"
  daily passengers | daily ridership | passengers per day: "handles {number} passengers a day"
  annual passengers | annual ridership: "handles {number} passengers a year"
  wheelchair accessible | accessible: "is wheelchair accessible"
  staffed: "is staffed"
