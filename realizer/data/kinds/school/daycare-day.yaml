version: 2
noun: child
class: person
words: daycare | daily sheet | daycare report
signs: child + nap | drop off + pick up + child | child + diapers | child + picked up by | child + asleep + awake
subject: "{@child} | {@name}"
frames:
  child | child name: "is called {name}"
  date: "attended on {date}"
  room | classroom | group: "was in the {name} room"
  drop off | drop off time | dropped off | check in | arrival | time in: "was dropped off at {time}"
  breakfast: "had {term} for breakfast"
  lunch | meal: "had {term} for lunch | ate lunch"
  snack: "had {term} for a snack"
  bottles: "had {number} bottles"
  nap | nap length | nap duration | nap time: "napped for {measure} | napped at {time} | had a nap"
  diapers | diaper changes: "had {number} diaper changes"
  mood: "was {term}"
  activities | activity: "took part in {term}"
  pick up | pick up time | check out | time out: "was picked up at {time}"
  picked up by | pickup person: "was picked up by {name}"
  teacher | caregiver: "was cared for by {name}"
  allergies: "is allergic to {term}"
  asleep | fell asleep | nap start:
    type: time
    say: "slept from {time} to {@awake:time} | fell asleep at {time}"
  awake | woke | woke up | nap end:
    type: time
    say: "woke at {time}"
  checked by: "was checked by {name}"
  notes | note | comments | remarks: "has the note {quote}"
