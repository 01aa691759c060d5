version: 2
noun: speaker
class: person
words: public comment
signs: speaker + agenda item
subject: "{@speaker}"
frames:
  speaker: "is called {name}"
  resident: "is a resident"
  agenda item: "is listed for agenda item {numeral} | is listed for the agenda item {quote}"
  stance:
    - {when: stance = opposed, say: "is opposed"}
    - {when: stance = against, say: "is opposed"}
    - {when: stance = for, say: "is in favor"}
    - {when: stance = support, say: "is in favor"}
    - "takes the stance {quote}"
  minutes allotted: "is allotted {number} minutes"
