version: 2
noun: motion
class: record
words: council motion
signs: proposed by + seconded by | votes for + votes against + abstained | motion + carried
subject: "the motion {@motion:quote} | motion {@id} | the motion"
frames:
  motion | resolution: "reads {quote}"
  proposed by | moved by | proposer | mover: "was proposed by {name}"
  seconded by | seconder: "was seconded by {name}"
  date | meeting date: "was considered on {date}"
  votes for | for | ayes | in favor | in favour: "received {number} votes in favor"
  votes against | against | noes | nays: "received {number} votes against"
  abstained | abstentions: "received {number} abstentions"
  carried | passed: "was carried"
