version: 2
noun: meal plan
class: record
words: meal plan | meal planner | weekly menu
signs: breakfast + lunch + dinner | day + lunch + dinner
subject: "the menu for {@day} | the menu for {@date:date} | the menu"
frames:
  day | weekday: "is for {name}"
  date: "is for {date}"
  breakfast: "has {term} for breakfast"
  lunch: "has {term} for lunch"
  dinner | supper: "has {term} for dinner"
  snack | snacks: "has {nouns} as a snack"
  notes | note | comments | remarks: "has the note {quote}"
