version: 2
noun: entry
class: record
words: show entry | fair entry | science fair entry | contest entry
signs: exhibitor + class | exhibitor + award | project + exhibitor + ribbon | exhibitor + weight + place | exhibitor + ribbon
subject: "{@exhibitor}'s entry"
frames:
  exhibitor | grower | entrant | student: "is by {name}"
  project | entry title: "is called {quote}"
  show | fair: "was shown at {value}"
  class: "was in class {numeral} | was in the {quote} class"
  section | division: "was entered under {name}"
  grade: "came from grade {numeral}"
  town: "came from {value}"
  weight: "weighed {measure}"
  judge: "was judged by {name}"
  points: "scored {number} points"
  place | placing: "finished in position {count} | placed {term}"
  award: "was awarded {name}"
  ribbon | rosette: "won a {term} ribbon"
  prize | prize money: "won {amount} | won {nouns}"
  needs power: "needs power"
