version: 2
noun: meal
class: record
words: meal log | food diary | food log
signs: date + meal + food | date + meal + calories
subject: "the {@meal:term} on {@date:date} | the {@meal:term} | the meal"
frames:
  meal | meal type: "was {term}"
  food | food item | foods | dish: "included {term}"
  person | user: "was eaten by {name}"
  date: "was eaten on {date}"
  time: "was eaten at {time}"
  serving | portion | serving size: "came to {name}"
  calories: "had {number} calories"
  protein: "had {measure} of protein"
  carbs | carbohydrates: "had {measure} of carbohydrates"
  fat: "had {measure} of fat"
  homemade: "was homemade"
  notes | note | comments | remarks: "has the note {quote}"
