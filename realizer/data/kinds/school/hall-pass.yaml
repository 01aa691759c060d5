version: 2
noun: pass
class: record
words: hall pass
signs: student + going to + left at | student + minutes out
subject: "{@student}'s pass"
frames:
  student | pupil: "was for {name}"
  from room: "was from room {code}"
  going to | destination: "was for a trip to the {term}"
  left at | time out:
    type: time
    say: "began at {time}"
  returned at | time back:
    type: time
    say: "ended at {time}"
  minutes out: "lasted {number} minutes"
  teacher | issued by: "was issued by {name}"
