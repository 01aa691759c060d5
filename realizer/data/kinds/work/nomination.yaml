version: 2
noun: nominee
class: person
words: nomination
signs: nominee + nominated by
subject: "{@nominee}"
frames:
  nominee: "is called {name}"
  award: "was nominated for {name}"
  nominated by | nominator: "was nominated by {name}"
  month: "was nominated in {name}"
