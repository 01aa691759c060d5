version: 2
noun: employee
class: person
words: benefit enrollment
signs: health plan + dependents | dental + vision
subject: "{@employee} | {@name}"
frames:
  employee: "is called {name}"
  health plan | medical plan: "is enrolled in the {name} plan"
  dependents: "has {number} dependents"
  dental: "has dental coverage"
  vision: "has vision coverage"
  cost per paycheck: "pays {amount} per paycheck"
