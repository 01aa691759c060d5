version: 2
noun: trial
class: work
words: clinical trial | trial | medical trial | medical study
signs: phase + condition | phase + intervention | nct id | phase + enrollment | intervention + primary outcome | placebo controlled | double blind | primary outcome | randomized + condition | phase + sponsor + enrollment
subject: "{@name} | trial {@id} | trial {@nct id}"
dated by: end date
frames:
  id | code | reference: "(ID {code})"
  nct id | nct number: "({code})"
  phase: "phase {count} {kind} | is in phase {count} | is in {name}"
  randomized: "randomized {kind} | is randomized"
  intervention | drug | treatment: "tests {name}[ for {@condition:term}]"
  condition | disease | indication: "studies {term}"
  sponsor | lead sponsor: "is sponsored by {value}"
  principal investigator | investigator | pi: "is led by {name}"
  enrollment | participants | sample size | enrolled: "has {number} participants"
  sites: "has {number} sites"
  placebo controlled | placebo: "is placebo-controlled"
  double blind: "is double-blind"
  primary outcome | primary endpoint: "has {term} as its primary outcome"
  end date | ends | finish date: "ends on {date}"
  start date | starts | begins | begin date: "runs from {date} to {@end date:date} | began on {date}"
