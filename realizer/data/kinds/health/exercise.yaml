version: 2
noun: exercise
class: work
words: exercise | exercise plan
signs: muscle group + equipment | muscle group + difficulty | muscle group + sets | muscle group | sets + reps + rest
subject: "{@name}"
frames:
  difficulty | level: "{term} {kind} | has a difficulty of {name}"
  type | category: "{term} {kind} | is for {term}"
  muscle group | target muscle | muscles | primary muscle | body part: "works the {term}"
  secondary muscles: "engages the {term}"
  equipment | equipment needed:
    say: "requires {nouns} | requires equipment"
    values: {other: other equipment, body only: body weight alone, bodyweight: body weight alone}
  sets: "is done in {number} sets[ of {@reps} reps]"
  weight | load: "uses a weight of {amount}"
  reps | repetitions: "is done for {name} reps"
  rest | rest time | rest period: "calls for {measure} of rest"
  duration | length: "lasts {measure} | has a duration of {amount}"
  calories burned | calories: "burns {number} calories"
