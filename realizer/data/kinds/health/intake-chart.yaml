version: 2
noun: resident
class: person
words: fluid chart | food chart
signs: resident + fluid | resident + meals eaten
subject: "{@resident}"
frames:
  resident: "is called {name}"
  fluid | fluid intake: "had {measure} of fluid[ on {@date:date}]"
  meals eaten: "ate {number} meals"
  date: "has an entry for {date}"
  carer: "was looked after by {name}"
