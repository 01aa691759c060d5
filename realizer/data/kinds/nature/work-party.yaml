version: 2
noun: work party
class: record
words: work party | work day | litter pick | beach clean | cleanup | tree planting
signs: volunteers + bags filled | location + trees planted | trail + volunteers + leader | volunteers + trees planted | location + volunteers + leader
subject: "the work party at {@location:value} | the work party on {@trail:value}"
frames:
  location | site | beach | park: "took place at {value}"
  trail: "took place on {value}"
  date: "took place on {date}"
  leader | led by | organizer | organiser: "was led by {name}"
  volunteers | helpers: "had {number} volunteers | included {name}"
  duration | time taken | time spent: "took {measure}"
  minutes | mins: "took {measure} | took {number} minutes"
  hours: "took {measure} | took {number} hours"
  bags filled | bags collected: "filled {number} bags"
  weight collected: "collected {measure}"
  trees planted | whips planted | saplings planted: "planted {number} trees"
  species: "worked with {term}"
  guards fitted: "installed guards"
  blowdowns cleared: "cleared {number} blowdowns"
  water bars built: "built {number} water bars"
  oddest find | strangest find: "'s oddest find was {noun}"
  funded by: "was funded by {value}"
  notes | note | comments | remarks: "has the note {quote}"
