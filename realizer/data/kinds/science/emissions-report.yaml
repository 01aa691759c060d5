version: 2
noun: site
class: organization
words: emissions
signs: scope 1 + scope 2
subject: "{@facility} | {@name}"
frames:
  facility | site | company: "is called {name}"
  scope 1: "reported Scope 1 emissions of {amount}"
  scope 2: "reported Scope 2 emissions of {amount}"
  scope 3: "reported Scope 3 emissions of {amount}"
  year: "reported for {year}"
  renewable share: "had a renewable share of {amount}"
  verified: "has verified figures"
