version: 2
noun: print
class: record
words: 3d print | 3d print job
signs: layer height | infill | filament + printer | nozzle temperature
subject: "the print of {@file name} | the print of {@name} | print job {@id}"
frames:
  file name | file | model | model name | part: "is of {code}"
  printer: "runs on the {name}"
  material | filament type: "uses {name}"
  filament | filament used | filament weight | material used: "uses {measure} of filament | uses {name}"
  color: "is {term}"
  layer height: "has a layer height of {amount}"
  infill:
    type: percent
    say: "has {amount} infill"
  supports | supports needed: "needs supports"
  nozzle temperature: "has a nozzle temperature of {amount}"
  bed temperature: "has a bed temperature of {amount}"
  print time | duration | estimated time: "takes {name}"
  succeeded | success | successful: "succeeded"
  failed: "failed"
  user | requested by: "was requested by {name}"
  notes | note | comments | remarks: "has the note {quote}"
