version: 2
noun: competitor
class: person
words: contest result | competition result
signs: gymnast + vault | gymnast + beam | archer + score | competitor + best throw | competitor + best jump | competitor + controls | competitor + missed word | helm + sail number | competitor + dog + faults | competitor + dog + outrun | fancier + velocity | squat + deadlift
subject: "{@competitor} | {@gymnast} | {@archer} | {@helm} | {@fancier}"
frames:
  competitor | athlete | contestant | speller | handler | thrower | jumper | lifter | skater | rower | shooter: "is called {name}"
  gymnast: "is called {name}"
  archer: "is called {name}"
  helm: "is called {name}"
  fancier: "is called {name}"
  school | club: "competed for {value}"
  competition | meet | contest: "competed in the {name}"
  event | discipline: "competed in the {term}"
  date: "competed on {date}"
  level: "competed at level {numeral} | competed at the {term} level"
  class | division | category: "competed in the {name} class"
  dog: "competed with {name}"
  crew: "sailed with {name}"
  sail number:
    type: code
    say: "sailed under number {code}"
  bow: "used a {term} bow"
  course: "took on the {name} course"
  length | distance: "competed over {measure}"
  controls: "had {number} controls to find"
  jump height: "competed at a jump height of {amount}"
  ring number:
    type: code
    say: "raced the bird {code}"
  liberated at | liberation point: "raced from {value}"
  velocity | velocity ypm: "recorded a velocity of {amount}"
  round reached: "reached round {count} | reached the {term}"
  missed word: "missed the word {quote}"
  round: "competed in round {count} | competed in the {name} round"
  vault: "scored {number} on vault"
  bars | uneven bars: "scored {number} on bars"
  beam | balance beam: "scored {number} on beam"
  floor: "scored {number} on floor"
  outrun: "scored {number} for the outrun"
  lift: "scored {number} for the lift"
  fetch: "scored {number} for the fetch"
  drive: "scored {number} for the drive"
  pen: "scored {number} for the pen"
  score: "scored {amount}"
  points: "scored {number} points"
  golds: "hit {number} golds"
  best throw: "had a best throw of {amount}"
  best jump: "had a best jump of {amount}"
  time | elapsed: "had a time of {measure} | had a time of {code}"
  fouls: "had {number} fouls"
  faults: "had {number} faults"
  mispunched: "was recorded with a mispunch"
  position | place | placing | placed | rank | finish | finishing position | final position:
    - {when: position = 1, say: "finished first"}
    - {when: position = 2, say: "finished second"}
    - {when: position = 3, say: "finished third"}
    - "finished in position {count} | finished {ordinal} | had the placing {quote}"
  qualified: "qualified"
  personal best | pb: "set a personal best"
  school record: "set a school record"
  heat: "was in heat {code}"
  lane: "was in lane {code}"
  squat: "squatted {amount}"
  bench | bench press: "had a bench press of {amount}"
  deadlift: "had a deadlift of {amount}"
  snatch: "had a snatch of {amount}"
  clean and jerk: "had a clean and jerk of {amount}"
