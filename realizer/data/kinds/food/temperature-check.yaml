version: 2
noun: check
class: record
words: temperature log | fridge log | temperature check
signs: temperature + checked by | temperature + in range
subject: "the check of {@unit:numbered} | the check of the {@unit:term}"
headline:
  - "{@unit:numbered} read {@temperature:amount}[ on {@date:date}][ at {@time:time}]"
  - "The {@unit:term} read {@temperature:amount}[ on {@date:date}][ at {@time:time}]"
frames:
  unit | fridge | equipment | appliance | freezer: "was of the {term}"
  date | day | datetime | timestamp | when | checked at | checked on: "took place on {date}"
  time: "was made at {time}"
  temperature | reading: "showed {amount}"
  checked by | initials | staff: "was made by {name}"
  in range | within range | ok: "found the temperature in range"
  corrective action | action taken: "led to the action {quote}"
  notes | note | comments | remarks: "has the note {quote}"
