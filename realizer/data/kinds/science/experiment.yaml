version: 2
noun: experiment
class: record
words: experiment | study
signs: hypothesis | p value + sample size | effect size | researcher + trials | p value + participants | p value + researcher | replicated
subject: "{@name} | experiment {@id}"
frames:
  id | code | reference: "(ID {code})"
  design | study design | type: "{term} {kind} | has a {term} design"
  researcher | lead researcher | investigator | experimenter: "was run by {name}"
  lab | laboratory | institution: "was run at {value}"
  date: "was run on {date}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | starts on {date}"
  end date | ends | finish date: "ends on {date}"
  hypothesis: "tested the hypothesis {quote}"
  method: "used {term}"
  treatment: "tested {name}"
  sample size | n: "had a sample size of {number}"
  participants | subjects: "had {number} participants"
  trials | runs: "had {number} trials"
  duration: "lasted {measure}"
  effect size: "had an effect size of {amount}"
  p value: "had a p-value of {code}"
  significant: "had a significant result"
  result | outcome: "had the result {quote}"
  replicated: "has been replicated"
