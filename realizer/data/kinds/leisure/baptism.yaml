version: 2
noun: child
class: person
words: baptism | christening
signs: child + godparents + minister | child + baptism date
subject: "{@child}"
frames:
  child: "is called {name}"
  minister | priest | officiant: "was baptized by {name}[ on {@baptism date:date}]"
  baptism date | date | baptized: "was baptized on {date}"
  church: "was baptized at {value}"
  parents: "is the child of {name}"
  godparents: "is the godchild of {name}"
