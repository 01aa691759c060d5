version: 2
noun: drill
class: event
words: fire drill | evacuation drill | emergency drill
signs: evacuation time | warden + exit used | all accounted for | drill type | assembly point + warden
subject: "the drill at {@building:value} | the drill"
frames:
  building | site | location | premises: "took place at {value}"
  drill type: "was a {term} drill"
  date | day | datetime | timestamp: "took place on {date}"
  time | alarm time | start time: "began at {time}"
  floor: "covered floor {count} | covered the {term} floor"
  warden | fire warden | marshal | fire marshal: "had {name} as warden"
  announced: "was announced"
  occupants | people evacuated | evacuated: "involved {number} people"
  evacuation time | time to evacuate | time to clear: "had an evacuation time of {amount} | had an evacuation time of {code}"
  exit used | exits used: "used the {term}"
  assembly point | muster point: "ended at {value}"
  all accounted for | roll call complete: "accounted for everyone"
  problems: "revealed {number} problems | revealed the problem {quote}"
  notes | note | comments | remarks: "has the note {quote}"
