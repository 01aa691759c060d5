version: 2
noun: test
class: record
words: pool test | pool water test | pool log
signs: pool + ph | free chlorine + ph | ph + cyanuric acid
subject: "the test of the {@pool:term} | the water test"
frames:
  pool | pool name | location: "was taken at {value}"
  date | tested | tested at | test date: "was done on {date}"
  time: "was done at {time}"
  tested by | technician | tester: "was done by {name}"
  ph: "showed a pH of {amount}"
  free chlorine | chlorine: "showed {measure} of free chlorine | showed a chlorine level of {amount}"
  alkalinity | total alkalinity: "showed an alkalinity of {amount}"
  cyanuric acid | cya: "showed a cyanuric acid level of {amount}"
  calcium hardness | hardness: "showed a hardness of {amount}"
  water temperature | temperature: "showed a water temperature of {amount}"
  chemicals added: "was followed by a dose of {term}"
  passed | in range | safe to swim: "met the standard"
  notes | note | comments | remarks: "has the note {quote}"
