version: 2
noun: dish
class: record
words: potluck | meal train | bring and share
signs: person + dish + serves | person + bringing | cook + dish + for | person + dish + allergens
subject: "{@person}'s dish | {@cook}'s dish"
dated by: date
headline:
  - "{@person} is bringing {@dish:term}[ on {@date:date}]"
  - "{@person} is bringing {@bringing:term}[ on {@date:date}]"
  - "{@cook} is making {@dish:term}[ for {@for:name}][ on {@date:date}]"
frames:
  person | guest | brought by | family: "is brought by {name}"
  cook: "is made by {name}"
  dish | meal: "is {term}"
  bringing: "is {term}"
  for: "is for {name}"
  date | game date: "is for {date}"
  serves | servings: "serves {number}"
  players: "is for {number} players"
  allergens: "contains {term}"
  vegetarian: "is vegetarian"
  vegan: "is vegan"
  needs outlet: "needs an outlet"
  needs oven: "needs an oven"
  drop off | drop off time:
    type: time
    say: "is due at {time}"
  notes | note | comments | remarks: "has the note {quote}"
