version: 2
noun: bird
class: record
words: bird ringing | bird banding
signs: ring + species + wing | species + ringer
subject: "the {@species:term} | bird {@ring}"
frames:
  ring | ring number | band number:
    type: code
    say: "(ring {code})"
  species: "is {noun}"
  ringer | bander: "was handled by {name}"
  date: "was caught on {date}"
  wing | wing length: "had a wing length of {amount}"
  mass | weight: "weighed {measure}"
  retrap | recapture: "was a recapture"
