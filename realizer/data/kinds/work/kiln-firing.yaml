version: 2
noun: firing
class: record
words: kiln firing | firing log
signs: kiln + cone | cone + peak temperature | atmosphere + pieces
subject: "the firing in the {@kiln} kiln | the firing"
frames:
  kiln: "used the {name} kiln"
  firing type | type: "was a {term} firing"
  date | fired on: "took place on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  cone:
    type: code
    say: "went to cone {code}"
  peak temperature | max temperature: "peaked at {amount}"
  atmosphere: "was done in {term}"
  pieces | pots: "held {number} pieces"
  clay | clay body: "used {term}"
  glaze: "used {term} glaze"
  fired by | potter: "was run by {name}"
  fuel: "was fueled by {term}"
  cracked | pieces cracked: "left {number} cracked pieces"
  notes | note | comments | remarks: "has the note {quote}"
