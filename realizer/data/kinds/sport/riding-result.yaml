version: 2
noun: rider
class: person
words: show jumping result
signs: horse + rider + faults | horse + rider + position
subject: "{@rider}"
frames:
  rider: "is called {name}"
  horse: "rode {name}[ in the {@class} class]"
  class: "competed in the {name} class"
  faults: "had {number} faults"
  time: "had a time of {measure} | had a time of {code}"
  position | place | placing | placed | rank | finish | finishing position | final position:
    - {when: position = 1, say: "finished first"}
    - {when: position = 2, say: "finished second"}
    - {when: position = 3, say: "finished third"}
    - "finished in position {count} | finished {ordinal} | had the placing {quote}"
