version: 2
noun: suggestion
class: record
words: suggestion
signs: suggestion + submitted by | suggestion + votes
subject: "the suggestion {@suggestion:quote}"
frames:
  suggestion | idea: "reads {quote}"
  submitted by | suggested by: "was made by {name}"
  votes: "has {number} votes"
