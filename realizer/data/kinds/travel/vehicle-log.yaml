version: 2
noun: trip
class: record
words: vehicle log
signs: vehicle + driver + out + in | vehicle + driver + date + distance
subject: "{@driver}'s trip"
frames:
  driver: "was made by {name}"
  vehicle: "was made in {value}"
  date: "took place on {date}"
  out | time out:
    type: time
    say: "ran from {time} to {@in:time} | began at {time}"
  in | time in:
    type: time
    say: "ended at {time}"
  distance | miles: "covered {measure} | covered {number} miles"
