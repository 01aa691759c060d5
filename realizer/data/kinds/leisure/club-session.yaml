version: 2
noun: session
class: record
words: rehearsal | choir rehearsal | storytime | book club | breakfast club
signs: leader + present + absent | leader + pieces + present | book + host | theme + leader + children | campaign + game master | children + staff + served | tower + method + changes | caller + players + jackpot
subject: "the session on {@date:date} | session {@session:count} of {@campaign} | the session at {@venue:value}"
frames:
  date: "took place on {date}"
  day: "was on {name}"
  venue | branch | location: "took place at {value}"
  tower: "took place at {name}"
  campaign: "was part of {name}"
  session: "was number {count}"
  leader | conductor | reader | facilitator: "was led by {name}"
  game master | dungeon master: "was run by {name}"
  host | hosted by: "has {name} as host"
  staff: "was staffed by {number} people | was staffed by {name}"
  book: "is about {name}"
  theme: "had the theme {quote}"
  pieces | repertoire: "covered {names} | covered {name}"
  method: "featured {name}"
  changes: "included {number} changes"
  occasion: "marked the {term}"
  players: "had {number} players | was played by {name}"
  present | attendance: "had {number} people present | was attended by {name}"
  absent: "had {number} absences | was missed by {name}"
  children: "drew {number} children"
  adults: "drew {number} adults"
  duration: "lasted {measure}"
  xp awarded: "earned {number} XP"
  served: "offered {term}"
  snacks by: "has snacks from {name}"
  caller: "was called by {name}"
  top scorer: "'s top scorer was {name}"
  jackpot:
    type: money
    say: "had a jackpot of {amount}"
  notes | note | comments | remarks: "has the note {quote}"
