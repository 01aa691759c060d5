version: 2
noun: participant
class: person
words: trial participant | study participant
signs: arm + consented | study + arm
subject: "{@name} | participant {@id}"
frames:
  id | subject id | subject number: "(ID {code})"
  study | trial | protocol: "is enrolled in the {name} study"
  arm | treatment arm | treatment group: "is in the {term} arm"
  consented | consent date: "gave consent on {date} | has given consent"
  visits completed: "has completed {number} visits"
  adverse events: "has had {number} adverse events"
  withdrawn: "has withdrawn"
