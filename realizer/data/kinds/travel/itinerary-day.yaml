version: 2
noun: day
class: record
words: itinerary day | day
signs: day + city + activities | day + activities + accommodation | day + city + accommodation | day + activities + transport | day + city + transport
subject: "day {@day:count} of the trip | {@day}"
frames:
  day | day number | day no: "is day {count} | falls on {name}"
  date: "falls on {date}"
  city | destination: "is spent in {value}"
  activities | sights | highlights: "includes {name}"
  transport | transportation: "'s transport is {term}"
  accommodation | hotel | lodging | overnight: "'s accommodation is {name}"
  meals: "includes {term}"
  budget: "has a budget of {amount}"
  cost: "costs {amount}"
  notes | note | comments | remarks: "has the note {quote}"
