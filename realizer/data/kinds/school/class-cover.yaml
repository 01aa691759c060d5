version: 2
noun: teacher
class: person
words: substitute cover | cover
signs: absent teacher + substitute
subject: "{@substitute}"
dated by: date
frames:
  substitute | supply teacher | cover teacher: "is called {name}"
  absent teacher: "is covering for {name}[ on {@date:date}]"
  date: "is covering on {date}"
  subject: "is teaching {term}"
  periods | period: "is taking periods {names} | is taking period {code}"
  room: "is in room {code}"
  plans left | lesson plans: "has been left lesson plans"
