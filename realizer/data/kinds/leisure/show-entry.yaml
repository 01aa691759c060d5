version: 2
noun: entry
class: record
words: show entry | fair entry | science fair entry | contest entry
signs: exhibitor + class | exhibitor + award | project + exhibitor + ribbon | exhibitor + weight + place | exhibitor + ribbon | exhibitor + entry + votes | class + entries in class
subject: "{@exhibitor}'s entry"
frames:
  exhibitor | grower | entrant | student | made by: "is by {name}"
  project | entry title | entry: "is called {quote}"
  entries in class: "competed in a class of {number}"
  votes: "received {number} votes"
  peoples choice: "won the people's choice award"
  show | fair: "was shown at {value}"
  class: "was in class {numeral} | was in the {quote} class"
  section | division: "was entered under {name}"
  town: "came from {value}"
  weight: "weighed {measure}"
  judge: "was judged by {name}"
  place | placing: "finished in position {count} | placed {term}"
  award: "was awarded {name}"
  ribbon | rosette: "won a {term} ribbon"
  prize | prize money: "won {amount} | won {nouns}"
  needs power: "needs power"
