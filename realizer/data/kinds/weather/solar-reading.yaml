version: 2
noun: system
class: record
words: solar reading | solar log
signs: generated + exported
subject: "the system"
frames:
  generated | generation | energy generated: "generated {measure}[ on {@date:date}]"
  exported | export | energy exported: "exported {measure}"
  imported | energy imported: "imported {measure}"
  consumed | self consumed: "supplied {measure} for own use"
  peak | peak power: "peaked at {measure}"
  date | day: "was read on {date}"
  weather: "ran in {adjective} weather | ran in {term}"
