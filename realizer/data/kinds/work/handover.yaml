version: 2
noun: handover
class: record
words: shift handover | handover note
signs: from shift + to shift | handed over by + handed over to
subject: "the handover"
frames:
  from shift | outgoing shift: "was from {term} to {@to shift:term} | was from {term}"
  to shift | incoming shift: "was to {term}"
  handed over by | outgoing | outgoing lead: "was given by {name}"
  handed over to | incoming | incoming lead: "was given to {name}"
  date | day | datetime | timestamp: "took place on {date}"
  line: "covered line {code}"
  ward | area: "covered {name}"
  units packed: "reports {number} units packed"
  units produced: "reports {number} units produced"
  watch out for | warnings: "warns of {term}"
  open issues | outstanding | outstanding tasks: "lists {number} open items | lists {quote} as outstanding"
  notes | note | comments | remarks: "has the note {quote}"
