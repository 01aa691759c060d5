version: 2
noun: canvasser
class: person
words: canvass sheet
signs: canvasser + doors knocked
subject: "{@canvasser}"
frames:
  canvasser: "is called {name}"
  street | area | turf: "canvassed {value}[ on {@date:date}]"
  date: "canvassed on {date}"
  doors knocked: "knocked on {number} doors"
  answered | doors answered: "got {number} answers"
  leaflets left | leaflets: "left {number} leaflets"
  signatures: "collected {number} signatures"
