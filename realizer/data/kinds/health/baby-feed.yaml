version: 2
noun: feeding
class: record
words: baby feed | feeding log | baby log
signs: baby + feed type | baby + amount | baby + side | baby + diaper
subject: "{@baby}'s feeding"
headline:
  - "{@baby} was fed[ by {@fed by}][ on {@date:date}][ at {@time:time}]"
frames:
  baby | infant | baby name: "was for {name}"
  date | day | datetime | timestamp | when: "took place on {date}"
  time | start time | start: "ran from {time} to {@end time:time} | began at {time} | began on {date}"
  end time | end | finish time: "ended at {time} | ended on {date}"
  duration | length | minutes | time spent: "lasted {measure} | lasted {number} minutes | lasted {name}"
  feed type | type | method:
    say:
      - when: feed type = bottle
        say: "was by bottle"
      - when: feed type = breast
        say: "was at the breast"
      - "consisted of {term}"
  amount | volume: "came to {amount}"
  side: "was on the {term} side"
  fed by | caregiver: "was given by {name}"
  burped: "ended with a burp"
  spit up: "was followed by spit-up"
  diaper: "came with a {term} diaper"
  notes | note | comments | remarks: "has the note {quote}"
  milk: "consisted of {term}"
