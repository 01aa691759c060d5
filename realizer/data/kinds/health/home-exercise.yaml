version: 2
noun: exercise
class: record
words: physio exercise | home exercise
signs: patient + exercise + repetitions | patient + exercise + times per day
subject: "{@patient}'s exercise"
frames:
  patient: "is for {name}"
  exercise: "consists of {term}"
  sets: "calls for {number} sets"
  repetitions | reps: "calls for {number} repetitions"
  hold: "calls for a hold of {measure}"
  times per day: "is done {number} times a day"
  pain score | pain: "has a pain score of {amount}"
  physio | physiotherapist | therapist: "was set by {name}"
