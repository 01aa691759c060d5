version: 2
noun: dive site
class: place
words: dive site
signs: max depth + access + marine life | max depth + access + current
subject: "{@site} | {@name}"
frames:
  site: "is called {name}"
  max depth: "has a maximum depth of {amount}"
  visibility: "has visibility of {amount}"
  current: "has a {term} current"
  access: "is reached by {term}"
  marine life: "is home to {term}"
