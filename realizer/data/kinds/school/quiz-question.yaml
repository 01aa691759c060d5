version: 2
noun: question
class: record
words: quiz question | trivia question | flashcard
signs: question + answer | front + back
subject: "the question {@question:quote} | the card {@front:quote}"
frames:
  question | question text | prompt: "asks {quote}"
  front: "reads {quote}"
  answer | correct answer | back: "has the answer {quote}"
  options | choices: "offers the choices {name}"
  category | topic | subject: "is about {term}"
  deck: "is in the {name} deck"
  difficulty: "is rated {term}"
  points: "is worth {number} points"
  round: "is in round {code}"
  time limit: "has a time limit of {amount}"
  reviews | times reviewed: "has been reviewed {number} times"
  interval: "has an interval of {amount}"
  last reviewed: "was last reviewed on {date}"
  next review | due: "is due for review on {date}"
  id | code | reference: "(ID {code})"
  notes | note | comments | remarks: "has the note {quote}"
