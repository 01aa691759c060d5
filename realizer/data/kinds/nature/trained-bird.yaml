version: 2
noun: bird
class: record
words: hawk weighing
signs: bird + species + flown free | bird + species + flying weight
subject: "{@bird}"
frames:
  bird | hawk | falcon: "is called {name}"
  species: "is {noun}"
  weight: "weighed {measure}"
  flying weight: "has a flying weight of {amount}"
  food | fed: "was fed {name}"
  flown free: "was flown free"
