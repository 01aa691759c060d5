version: 2
noun: meter
class: record
words: meter | meter reading
signs: previous reading + reading | reading + read by | reading + estimated | reading + consumption | address + type + previous reading | address + previous reading + reading | read by + day reading + night reading
subject: "meter {@id} | the meter at {@address}"
frames:
  address | location | property: "is at {name}"
  customer | account holder: "belongs to {name}"
  type | utility | meter type: "measures {term}"
  reading | current reading | value | current | present reading | new reading: "read {amount}[ on {@date:date}]"
  day reading: "had a day reading of {amount}"
  night reading: "had a night reading of {amount}"
  date | read date | reading date | timestamp: "was read on {date}"
  read by | reader: "was read by {name}"
  previous reading | last reading | previous | prior reading | old reading: "had a previous reading of {amount}"
  consumption | usage | units used: "recorded usage of {amount}"
  peak demand: "recorded a peak demand of {amount}"
  estimated: "has an estimated reading"
  smart: "is a smart meter"
  installed | install date: "was installed on {date}"
