version: 2
noun: meter
class: record
words: meter | meter reading
signs: previous reading + reading | reading + read by | reading + estimated | reading + consumption
subject: "meter {@id} | the meter at {@address}"
frames:
  address | location | property: "is at {name}"
  customer | account holder: "belongs to {name}"
  type | utility: "measures {term}"
  reading | current reading | value: "read {amount}[ on {@date:date}]"
  date | read date | reading date | timestamp: "was read on {date}"
  read by | reader: "was read by {name}"
  previous reading | last reading: "had a previous reading of {amount}"
  consumption | usage: "recorded usage of {amount}"
  peak demand: "recorded a peak demand of {amount}"
  estimated: "has an estimated reading"
  smart: "is a smart meter"
  installed | install date: "was installed on {date}"
