version: 2
noun: grant
class: record
words: grant | research grant | monetary grant | research project
signs: funder + amount | principal investigator + amount | funder + principal investigator | grantee | principal investigator + institution | funder + recipient | funder + start date
subject: "{@name} | grant {@id}"
frames:
  id | code | reference: "(ID {code})"
  amount | award amount | funding | value | funding amount: "{amount} {kind} | is worth {amount}"
  funder | funding agency | agency | sponsor | grantor: "{kind} from {value} | is funded by {value}"
  recipient | awardee: "was awarded to {value}"
  grantee: "was awarded to {value}"
  institution | university | host institution: "is held at {value}"
  award date | awarded: "was awarded on {date} | is worth {amount}"
  principal investigator | pi | lead researcher | investigator: "is led by {name}"
  program | scheme: "is part of the {name} program"
  field | research area | topic: "supports work on {term}"
  purpose: "is for {nouns} | 's purpose is {quote}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  duration | length: "lasts {measure} | has a duration of {amount}"
  renewable: "is renewable"
