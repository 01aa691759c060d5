version: 2
noun: competitor
class: person
words: race result | finisher
signs: bib | finish time + position | finish time + pace | driver + grid + position | race + finish time | grid + position | driver + race | finish time + category | driver + kart | driver + laps + best lap
subject: "{@name} | {@driver}"
frames:
  driver | runner | athlete | rider | swimmer: "is {name}"
  bib | bib number: "(bib {code})"
  age: "is {number} years old | is {measure} old"
  position | place | overall place | rank | finish position | overall rank | finish: "finished in position {number}[ in the {@race}] | finished {ordinal} | 's position is {name}"
  race | grand prix:
    - {when: race = Asian, say: "'s race is {name}"}
    - {when: race = White, say: "'s race is {name}"}
    - {when: race = Black, say: "'s race is {name}"}
    - {when: race = Hispanic, say: "'s race is {name}"}
    - "competed in the {name}"
  event: "competed in the {name}"
  date | race date: "competed on {date}"
  team | club | constructor: "competed for {value}"
  category | age group | division: "is listed in the {name} category"
  grid | grid position: "started from position {number}"
  finish time | chip time | net time | official time:
    say:
      - "had a time of {name}"
    type: text
  time:
    say:
      - "had a time of {name}"
    type: text
  pace | average pace:
    say:
      - "had a pace of {name}"
    type: text
  distance: "covered {measure} | raced the {term}"
  laps: "completed {number} laps"
  points: "scored {number} points"
  personal best | pb: "set a personal best"
  qualified: "met the qualifying standard"
  shirt size | t shirt size: "takes shirt size {code}"
  kart: "drove kart {code}"
  best lap | fastest lap: "had a best lap of {measure} | had a best lap of {code} | set the fastest lap"
